import mammoth from 'mammoth';
import type { Contents, ReadJob } from './contents.ts';
import { textOfHtml } from './html.ts';

/** By way of HTML, as Mammoth's plain text loses tables, lists and footnotes. */
export async function readDocx({ bytes }: ReadJob): Promise<Contents> {
  const { value } = await mammoth.convertToHtml(
    { buffer: Buffer.from(bytes) },
    { convertImage: mammoth.images.imgElement(async () => ({ src: '' })), includeEmbeddedStyleMap: false },
  );
  return { format: 'docx', text: textOfHtml(value) };
}
