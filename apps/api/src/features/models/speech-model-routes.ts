import { isDeepStrictEqual } from 'node:util';
import { SAMPLES_PER_SECOND, speechModelsSchema } from '@signalbox/contracts/speech';
import { speak, transcribe } from '@signalbox/providers/models/audio';
import type { ModelServer } from '@signalbox/providers/models/server';
import { BYTES_PER_SAMPLE } from '@signalbox/providers/models/wav';
import { CallProblem } from '@signalbox/providers/problem';
import { personOf } from '../../platform/access/caller.ts';
import { recordAudit } from '../../platform/audit/audit.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import type { App } from '../../platform/http/app.ts';
import type { ModelDeps } from './deps.ts';
import { findModelServer } from './providers.ts';
import { readSpeechModels, speechModels } from './speech-models.ts';

const SILENCE = { samples: Buffer.alloc(SAMPLES_PER_SECOND * BYTES_PER_SAMPLE), samplesPerSecond: SAMPLES_PER_SECOND };

export function speechModelRoutes(app: App, deps: ModelDeps & { stopping: AbortSignal }): void {
  const config = { access: 'admin' } as const;
  const response = { 200: speechModelsSchema };
  const options = { signal: deps.stopping };

  /** A visitor is never told why a model failed, so the admin is told now. */
  const check = async (field: string, name: string, use: (server: ModelServer) => Promise<unknown>): Promise<void> => {
    try {
      const server = await findModelServer(deps, name);
      if (!server) throw new CallProblem(`There is no provider "${name}".`);
      await use(server);
    } catch (thrown) {
      throw thrown instanceof CallProblem ? new ApiError(422, thrown.message, { field }) : thrown;
    }
  };

  app.get('/api/models/speech', { config, schema: { response } }, () => readSpeechModels(deps));

  app.put('/api/models/speech', { config, schema: { body: speechModelsSchema, response } }, async (request) => {
    const { body } = request;
    const { listening, speaking } = body;
    const before = await readSpeechModels(deps);
    // One that is down must not keep the other from being changed.
    if (listening && !isDeepStrictEqual(listening, before.listening))
      await check('listening', listening.provider, (server) => transcribe({ ...listening, server }, SILENCE, options));
    if (speaking && !isDeepStrictEqual(speaking, before.speaking))
      await check('speaking', speaking.provider, (server) => speak({ ...speaking, server }, 'Hello', options));
    await deps.db.$transaction(async (tx) => {
      await speechModels.write(tx, body);
      const actor = personOf(request);
      await recordAudit(tx, { actor, action: 'speech-models.saved', subject: 'Speech', details: body });
    });
    return body;
  });
}
