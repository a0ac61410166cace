// Is sent a PDF, and sends back its page count, then each page's text. pdf.js inflates streams outside the heap, where no
// limit of V8's holds, so it gets a process of its own, whose main thread watches the memory while another reads. It is
// JavaScript, as Node runs it straight from this folder.
import { fileURLToPath } from 'node:url';
import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads';

const WATCH_EVERY_MS = 25;

function supervise({ bytes, memoryBytes }) {
  const thread = new Worker(new URL(import.meta.url), {
    workerData: bytes,
    resourceLimits: { maxOldGenerationSizeMb: memoryBytes / 2 ** 20 / 2 },
  });
  const giveUp = () => process.send({ end: 'heavy' });
  thread.on('message', (message) => process.send(message));
  thread.on('error', (error) => {
    if (error.code !== 'ERR_WORKER_OUT_OF_MEMORY') throw error;
    giveUp();
  });
  setInterval(() => process.memoryUsage.rss() > memoryBytes && giveUp(), WATCH_EVERY_MS);
}

async function read(data) {
  const { getDocument, VerbosityLevel } = await import('pdfjs-dist/legacy/build/pdf.mjs');
  const library = fileURLToPath(new URL('.', import.meta.resolve('pdfjs-dist/package.json')));
  try {
    const document = await getDocument({
      data,
      // Chinese, Japanese and Korean files often name a character map in place of carrying one.
      cMapUrl: `${library}cmaps/`,
      isEvalSupported: false,
      verbosity: VerbosityLevel.ERRORS,
    }).promise;
    parentPort.postMessage({ pages: document.numPages });
    for (let number = 1; number <= document.numPages; number++) {
      const page = await document.getPage(number);
      const { items } = await page.getTextContent();
      parentPort.postMessage({ text: items.map(({ str, hasEOL }) => (hasEOL ? `${str}\n` : str)).join('') });
      page.cleanup();
    }
    parentPort.postMessage({ end: 'read' });
  } catch (error) {
    parentPort.postMessage({ end: error.name === 'PasswordException' ? 'locked' : 'damaged' });
  }
}

if (isMainThread) process.once('message', supervise).on('disconnect', () => process.exit());
else await read(workerData);
