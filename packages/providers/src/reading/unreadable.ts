export interface ReadLimits {
  /** Of a document's text, or of all the cells that are given. */
  characters: number;
  pages: number;
  rows: number;
  /** Of the XML in a DOCX or XLSX file. */
  unpackedBytes: number;
  seconds: number;
  memoryBytes: number;
}

export const READ_LIMITS: ReadLimits = {
  characters: 4_000_000,
  pages: 3_000,
  rows: 50_000,
  unpackedBytes: 200 * 2 ** 20,
  seconds: 60,
  memoryBytes: 2 ** 30,
};

/** Its message goes on from the file's name. */
export class UnreadableFile extends Error {}

const SPLIT_IT = 'Split it into several files.';

export function checkLength(characters: number, limits: Pick<ReadLimits, 'characters'>, advice = SPLIT_IT): void {
  if (characters > limits.characters) throw tooLarge('text', limits.characters, ' characters', advice);
}

export function tooLarge(what: string, limit: number, unit = '', advice = SPLIT_IT): UnreadableFile {
  return new UnreadableFile(`has more ${what} than the limit of ${limit.toLocaleString('en')}${unit}. ${advice}`);
}
