// Posts the text of each page of a PDF. It has a thread of its own, so that it can be stopped, and because pdf.js
// replaces built-ins such as JSON.parse as it loads. It is JavaScript, as Node runs it straight from this folder.
import { fileURLToPath } from 'node:url';
import { parentPort, workerData } from 'node:worker_threads';
import { getDocument, VerbosityLevel } from 'pdfjs-dist/legacy/build/pdf.mjs';

const library = fileURLToPath(new URL('.', import.meta.resolve('pdfjs-dist/package.json')));

try {
  const document = await getDocument({
    data: workerData,
    // Chinese, Japanese and Korean files often name a character map in place of carrying one.
    cMapUrl: `${library}cmaps/`,
    isEvalSupported: false,
    verbosity: VerbosityLevel.ERRORS,
  }).promise;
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
