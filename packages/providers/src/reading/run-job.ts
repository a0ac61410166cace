import type { Contents, ReadJob } from './contents.ts';
import { decode } from './decode.ts';
import { checkLength, UnreadableFile } from './unreadable.ts';

/** Each reader is loaded when it is first needed, as their libraries are large. */
const READERS: Record<ReadJob['format'], (job: ReadJob) => Promise<Contents>> = {
  text: async (job) => ({ format: 'text', text: decode(job) }),
  html: async (job) => (await import('./html.ts')).readHtml(job),
  csv: async (job) => (await import('./csv.ts')).readCsv(job),
  pdf: async (job) => (await import('./pdf.ts')).readPdf(job),
  async office(job) {
    const parts = await (await import('./zip.ts')).xmlPartsOf(job);
    const types = parts.get('[content_types].xml')?.toString() ?? '';
    if (parts.has('xl/workbook.xml')) return (await import('./xlsx.ts')).readXlsx(parts, job);
    if (types.includes('wordprocessingml')) return (await import('./docx.ts')).readDocx(job);
    throw new UnreadableFile('is a ZIP file, but neither DOCX nor XLSX. Save it as one of those, or as PDF or CSV.');
  },
};

export async function runJob(job: ReadJob): Promise<Contents> {
  const contents = await READERS[job.format](job);
  if ('text' in contents) checkLength(contents.text.length, job.limits);
  return contents;
}
