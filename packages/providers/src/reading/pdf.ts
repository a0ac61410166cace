import { fileURLToPath } from 'node:url';
import { getDocument, VerbosityLevel } from 'pdfjs-dist/legacy/build/pdf.mjs';
import type { Contents, ReadJob } from './contents.ts';
import { checkLength, tooLarge, UnreadableFile } from './unreadable.ts';

export async function readPdf({ bytes, options, limits }: ReadJob): Promise<Contents> {
  const library = fileURLToPath(new URL('.', import.meta.resolve('pdfjs-dist/package.json')));
  const document = await getDocument({
    data: new Uint8Array(bytes),
    // Chinese, Japanese and Korean files often name a character map in place of carrying one.
    cMapUrl: `${library}cmaps/`,
    isEvalSupported: false,
    verbosity: VerbosityLevel.ERRORS,
  }).promise.catch((error: Error) => {
    throw error.name === 'PasswordException'
      ? new UnreadableFile('needs a password. Use a copy that has none.')
      : error;
  });
  const { skip = 0, limit = Infinity } = options;
  const last = Math.min(document.numPages, skip + limit);
  if (last - skip > limits.pages) throw tooLarge('pages', limits.pages);
  const pages: string[] = [];
  let characters = 0;
  for (let number = skip + 1; number <= last; number++) {
    const page = await document.getPage(number);
    const { items } = await page.getTextContent();
    const text = items.map((item) => ('str' in item ? item.str + (item.hasEOL ? '\n' : '') : '')).join('');
    characters += text.length;
    checkLength(characters, limits);
    pages.push(text);
    page.cleanup();
  }
  return { format: 'pdf', pages, pageCount: document.numPages };
}
