import { buffer, json } from 'node:stream/consumers';
import { wavOf } from '../models/wav.ts';
import { type HttpAnswer, type LocalServer, listen, never, send } from './http-server.ts';

export interface AudioServer extends LocalServer {
  spoken: { model: string; voice: string; input: string; response_format: string }[];
  heard: { model: string; name: string; bytes: Buffer; authorization?: string }[];
  /** Takes the place of every answer. */
  fault?: HttpAnswer | 'hang';
}

const MOMENT_OF_SILENCE = wavOf({ samples: Buffer.alloc(3200), samplesPerSecond: 16_000 });

/** An OpenAI-compatible server of speech and transcription. Its `url` is the base URL. The model `counted` counts tokens. */
export async function startAudioServer(words = 'Where is my order?'): Promise<AudioServer> {
  const local = await listen(async (request, response) => {
    const { authorization, 'content-type': type = '' } = request.headers;
    let answer: HttpAnswer = { status: 404 };
    if (request.url === '/v1/audio/speech') {
      server.spoken.push((await json(request)) as AudioServer['spoken'][number]);
      answer = { headers: { 'content-type': 'audio/wav' }, body: MOMENT_OF_SILENCE };
    } else if (request.url === '/v1/audio/transcriptions') {
      const body = new Uint8Array(await buffer(request));
      const form = await new Response(body, { headers: { 'content-type': type } }).formData();
      const [model, file] = [String(form.get('model')), form.get('file') as File];
      server.heard.push({ model, name: file.name, bytes: Buffer.from(await file.arrayBuffer()), authorization });
      const tokens = { type: 'tokens', input_tokens: 100, output_tokens: 10, total_tokens: 110 };
      answer = { body: { text: ` ${words}`, usage: model === 'counted' ? tokens : { type: 'duration', seconds: 1 } } };
    }
    send(response, server.fault === 'hang' ? await never() : (server.fault ?? answer));
  });
  const server: AudioServer = { ...local, url: `${local.url}/v1`, spoken: [], heard: [] };
  return server;
}
