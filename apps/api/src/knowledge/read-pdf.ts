import { on } from 'node:events';
import { Worker } from 'node:worker_threads';
import { KNOWLEDGE_LIMITS } from '@signalbox/contracts/knowledge';
import { installedPath } from '../installed-path.ts';
import { checkLength, UnreadableFile } from './unreadable.ts';

type Message = { text: string } | { end: 'read' | keyof typeof REFUSALS };

const REFUSALS = {
  locked: 'needs a password. Upload a copy that has none.',
  damaged: 'is damaged, or is not a PDF.',
};
const HEAP_MB = 512;

/** The text of each page. */
export async function readPdf(bytes: Uint8Array): Promise<string[]> {
  const thread = new Worker(installedPath('apps/api/src/knowledge/pdf-thread.mjs'), {
    workerData: bytes,
    execArgv: [],
    resourceLimits: { maxOldGenerationSizeMb: HEAP_MB },
  });
  const signal = AbortSignal.timeout(KNOWLEDGE_LIMITS.readSeconds * 1000);
  const pages: string[] = [];
  let characters = 0;
  try {
    for await (const [message] of on(thread, 'message', { signal, close: ['exit'] }) as AsyncIterable<[Message]>) {
      if ('end' in message) {
        if (message.end === 'read') return pages;
        throw new UnreadableFile(REFUSALS[message.end]);
      }
      characters += message.text.length;
      checkLength(characters);
      pages.push(message.text);
    }
    throw new UnreadableFile(REFUSALS.damaged);
  } catch (thrown) {
    if (!signal.aborted && (thrown as NodeJS.ErrnoException).code !== 'ERR_WORKER_OUT_OF_MEMORY') throw thrown;
    throw new UnreadableFile(
      `can't be read within the limit of ${KNOWLEDGE_LIMITS.readSeconds} s and ${HEAP_MB} MB of memory. Split it into several files.`,
    );
  } finally {
    await thread.terminate();
  }
}
