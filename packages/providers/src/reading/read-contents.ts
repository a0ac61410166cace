import { extname } from 'node:path';
import type { Contents, ReadJob, ReadOptions } from './contents.ts';
import { readIsolated } from './isolated.ts';
import { runJob } from './run-job.ts';
import { READ_LIMITS, type ReadLimits, UnreadableFile } from './unreadable.ts';

export interface NamedBytes {
  name: string;
  /** Its MIME type, which senders often get wrong. */
  type?: string;
  bytes: Uint8Array;
}

/** A CSV file this small is read in a few milliseconds, far sooner than a process starts. */
const SMALL_CSV_BYTES = 32 * 1024;

const BY_EXTENSION = new Map<string, ReadJob['format']>([
  ['.pdf', 'pdf'],
  ['.docx', 'office'],
  ['.xlsx', 'office'],
  ['.csv', 'csv'],
  ['.tsv', 'csv'],
  ['.html', 'html'],
  ['.htm', 'html'],
  ['.xhtml', 'html'],
  ['.md', 'text'],
  ['.json', 'text'],
]);

/** The text or the rows of a file. It throws an `UnreadableFile` for whatever is the file's fault. */
export async function readContents(
  file: NamedBytes,
  options: ReadOptions = {},
  { limits, signal }: { limits?: Partial<ReadLimits>; signal?: AbortSignal } = {},
): Promise<Contents> {
  const { bytes } = file;
  const job: ReadJob = { format: formatOf(file, options), bytes, options, limits: { ...READ_LIMITS, ...limits } };
  const isLight = job.format === 'text' || (job.format === 'csv' && bytes.length <= SMALL_CSV_BYTES);
  return isLight ? runJob(job) : readIsolated(job, signal);
}

/** The bytes are believed first, then the name, then the type. */
function formatOf({ name, type = '', bytes }: NamedBytes, options: ReadOptions): ReadJob['format'] {
  const start = Buffer.from(bytes.subarray(0, 1024)).toString('latin1');
  if (start.startsWith('\xd0\xcf\x11\xe0')) {
    throw new UnreadableFile('has a password, or is in an old Office format. Save it as DOCX or XLSX, with none.');
  }
  const { format, separator, headerRow, numbers } = options;
  if (format) return format === 'docx' || format === 'xlsx' ? 'office' : format;
  if (start.startsWith('%PDF-')) return 'pdf';
  if (start.startsWith('PK\x03\x04')) return 'office';
  if (/^(image(?!\/svg)|audio|video)\//.test(type) && start.includes('\0')) {
    throw new UnreadableFile(`is ${type}, which holds no text to read. A model can be given a picture as it is.`);
  }
  const named = BY_EXTENSION.get(extname(name).toLowerCase());
  if (named) return named;
  if (/html/.test(type) || /^(\xef\xbb\xbf)?\s*<(!doctype html|html)\b/i.test(start)) return 'html';
  // Windows gives CSV files Excel's type.
  if (/csv|-separated-values|ms-excel/.test(type)) return 'csv';
  return separator || headerRow !== undefined || numbers ? 'csv' : 'text';
}
