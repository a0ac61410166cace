import { extname } from 'node:path';
import { KNOWLEDGE_EXTENSIONS, KNOWLEDGE_LIMITS } from '@signalbox/contracts/knowledge';
import { decodeText } from '@signalbox/graph';
import { readContents } from '@signalbox/providers/reading/read-contents';
import { checkLength, UnreadableFile } from '@signalbox/providers/reading/unreadable';
import { passagesOf } from './passages.ts';

export interface FilePassage {
  page?: number;
  text: string;
}

const NOT_TEXT = 'is not UTF-8 text. Save it as UTF-8, and upload it again.';

export async function readPassages(name: string, bytes: Uint8Array): Promise<FilePassage[]> {
  const extension = KNOWLEDGE_EXTENSIONS.find((known) => known === extname(name).toLowerCase());
  if (!extension) throw new UnreadableFile(`is not a text, Markdown or PDF file (${KNOWLEDGE_EXTENSIONS.join(', ')}).`);
  const isPdf = extension === '.pdf';
  const pages = isPdf ? await readPdf(name, bytes) : [readText(bytes)];
  const passages = pages.flatMap((page, index) =>
    passagesOf(page).map((text) => (isPdf ? { page: index + 1, text } : { text })),
  );
  if (passages.length > 0) return passages;
  throw new UnreadableFile(`has no readable text.${isPdf ? ' If it is a scan, put it through OCR first.' : ''}`);
}

async function readPdf(name: string, bytes: Uint8Array): Promise<string[]> {
  const { characters, pages, readSeconds: seconds, readBytes: memoryBytes } = KNOWLEDGE_LIMITS;
  const limits = { characters, pages, seconds, memoryBytes };
  const contents = await readContents({ name, bytes }, { format: 'pdf' }, { limits });
  return 'pages' in contents ? contents.pages : [];
}

function readText(bytes: Uint8Array): string {
  const text = decode(bytes);
  if (text.includes('\0')) throw new UnreadableFile(NOT_TEXT);
  checkLength(text.length, KNOWLEDGE_LIMITS);
  return text;
}

function decode(bytes: Uint8Array): string {
  try {
    return decodeText(bytes);
  } catch {
    throw new UnreadableFile(NOT_TEXT);
  }
}
