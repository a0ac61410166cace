import type { ReadLimits } from './unreadable.ts';

export const FORMATS = ['pdf', 'docx', 'html', 'text', 'csv', 'xlsx'] as const;
export type Format = (typeof FORMATS)[number];

export type Cell = string | number | boolean | null;

export interface ReadOptions {
  /** In place of what the file's bytes, name and type suggest. */
  format?: Format;
  encoding?: string;
  sheet?: string | number;
  separator?: string;
  /** Counted from 1, as a spreadsheet does. With 0 there is none. */
  headerRow?: number;
  /** The columns whose text is to be read as numbers. */
  numbers?: string[];
  decimalMark?: '.' | ',';
  /** These two choose among a table's rows, or a PDF's pages. */
  skip?: number;
  limit?: number;
  /** It is read to be searched. A web page gives its title and loses its menus, and refusals suggest no options. */
  forSearch?: boolean;
  /** A table says where its rows are from, so that a fault in one can be pointed at. Refusals suggest no options. */
  withSource?: boolean;
}

export interface Table {
  columns: string[];
  rows: Record<string, Cell>[];
  /** With those that `skip` and `limit` leave out. */
  rowCount: number;
  /** What stands above the header. */
  title: string;
  /** Rows are numbered as a spreadsheet shows them. */
  source?: { rowNumbers: number[]; separator?: string };
}

export type Contents =
  | { format: 'pdf'; pages: string[]; pageCount: number }
  | { format: 'docx' | 'html' | 'text'; text: string; title?: string }
  | ({ format: 'csv' } & Table)
  | ({ format: 'xlsx'; sheet: string; sheets: string[] } & Table);

export interface ReadJob {
  /** DOCX and XLSX are told apart by what is in them. */
  format: Exclude<Format, 'docx' | 'xlsx'> | 'office';
  bytes: Uint8Array;
  options: ReadOptions;
  limits: ReadLimits;
}
