import { extname } from 'node:path';
import { KNOWLEDGE_EXTENSIONS, KNOWLEDGE_LIMITS } from '@signalbox/contracts/knowledge';
import type { Contents, ReadOptions, Table } from '@signalbox/providers/reading/contents';
import { type NamedBytes, readContents } from '@signalbox/providers/reading/read-contents';
import { UnreadableFile } from '@signalbox/providers/reading/unreadable';
import { passagesOf } from './passages.ts';

export interface FilePassage {
  page?: number;
  text: string;
}

export interface Document {
  passages: FilePassage[];
  pagesWithoutText?: number[];
  title?: string;
}

const { characters, pages, readSeconds, readBytes } = KNOWLEDGE_LIMITS;
const limits = { characters, pages, rows: Infinity, seconds: readSeconds, memoryBytes: readBytes };

/** It goes by its own name, whatever title it has within. */
export async function readUpload(name: string, bytes: Uint8Array): Promise<Document> {
  if (!KNOWLEDGE_EXTENSIONS.includes(extname(name).toLowerCase())) {
    throw new UnreadableFile(
      `is not a text, Markdown, PDF, DOCX, HTML or CSV file (${KNOWLEDGE_EXTENSIONS.join(', ')}).`,
    );
  }
  return { ...(await readDocument({ name, bytes })), title: undefined };
}

export async function readDocument(file: NamedBytes, options: ReadOptions = {}): Promise<Document> {
  const contents = await readContents(file, { ...options, forSearch: true }, { limits });
  const document = documentOf(contents);
  if (document.passages.length > 0) return document;
  throw new UnreadableFile(`has no readable text.${ADVICE[contents.format] ?? ''}`);
}

const ADVICE: Partial<Record<Contents['format'], string>> = {
  pdf: ' If it is a scan, put it through OCR first.',
  html: ' If scripts draw it, print it as a PDF from a browser, and upload that.',
  csv: ' It needs a header, and rows under that.',
};

function documentOf(contents: Contents): Document {
  if (contents.format === 'xlsx') throw new UnreadableFile('is a workbook. Save each sheet as CSV.');
  if (contents.format === 'csv') return { passages: cut(textOfTable(contents)) };
  if (contents.format !== 'pdf') return { passages: cut(contents.text), title: contents.title };
  const byPage = contents.pages.map((text, index) => cut(text).map((passage) => ({ page: index + 1, ...passage })));
  return {
    passages: byPage.flat(),
    pagesWithoutText: byPage.flatMap((passages, index) => (passages.length > 0 ? [] : [index + 1])),
  };
}

function cut(text: string): FilePassage[] {
  return passagesOf(text).map((passage) => ({ text: passage }));
}

/** A row is a paragraph, with each value under its column's name, so that it makes sense in any passage. */
function textOfTable({ title, columns, rows }: Table): string {
  const paragraphs = rows.map((row) =>
    columns
      .flatMap((column) => (row[column] ? [`${column}: ${row[column]}`.replace(/\n\s*\n/g, '\n')] : []))
      .join('\n'),
  );
  return [title, ...paragraphs].join('\n\n');
}
