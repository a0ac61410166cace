import { fork } from 'node:child_process';
import { on } from 'node:events';
import { KNOWLEDGE_LIMITS } from '@signalbox/contracts/knowledge';
import { installedPath } from '../../installed-path.ts';
import { checkLength, checkPages, UnreadableFile } from './unreadable.ts';

type Message = { pages: number } | { text: string } | { end: 'read' | keyof typeof REFUSALS };

const { readSeconds, readBytes } = KNOWLEDGE_LIMITS;
const REFUSALS = {
  locked: 'needs a password. Upload a copy that has none.',
  damaged: 'is damaged, or is not a PDF.',
  heavy: `can't be read within the limit of ${readBytes / 2 ** 30} GB of memory. Split it into several files.`,
};

/** The text of each page. */
export async function readPdf(bytes: Uint8Array, memoryBytes: number = readBytes): Promise<string[]> {
  const reader = fork(installedPath('apps/api/src/features/knowledge/pdf-process.mjs'), {
    env: {},
    execArgv: [],
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
  const signal = AbortSignal.timeout(readSeconds * 1000);
  const pages: string[] = [];
  let characters = 0;
  try {
    // A reader that can't take it ends too, and that is reported below.
    reader.send({ bytes, memoryBytes }, () => {});
    for await (const [message] of on(reader, 'message', { signal, close: ['close'] }) as AsyncIterable<[Message]>) {
      if ('end' in message) {
        if (message.end === 'read') return pages;
        throw new UnreadableFile(REFUSALS[message.end]);
      }
      if ('pages' in message) {
        checkPages(message.pages);
        continue;
      }
      characters += message.text.length;
      checkLength(characters);
      pages.push(message.text);
    }
    throw new Error(`The PDF reader ended early, with ${reader.signalCode ?? reader.exitCode}`);
  } catch (thrown) {
    if (!signal.aborted) throw thrown;
    throw new UnreadableFile(`can't be read within the limit of ${readSeconds} s. Split it into several files.`);
  } finally {
    reader.kill('SIGKILL');
  }
}
