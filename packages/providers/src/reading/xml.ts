import { StringDecoder } from 'node:string_decoder';
import { SaxesParser } from 'saxes';

type Attributes = Record<string, string | undefined>;

interface Visitor {
  open?(name: string, attributes: Attributes): void;
  /** `text` is what stood since the latest opening tag. */
  close?(name: string, text: string): void;
}

const CHUNK_BYTES = 2 ** 20;

/** Goes through a document without building it. Names come without their prefix, which differs from writer to writer. */
export function walkXml(xml: Buffer | undefined, { open, close }: Visitor): void {
  if (!xml) return;
  const parser = new SaxesParser();
  const local = (name: string): string => name.slice(name.indexOf(':') + 1);
  let text = '';
  const append = (more: string): void => {
    text += more;
  };
  parser.on('opentag', ({ name, attributes }) => {
    text = '';
    open?.(local(name), attributes);
  });
  parser.on('text', append);
  parser.on('cdata', append);
  parser.on('closetag', ({ name }) => close?.(local(name), text));
  const decoder = new StringDecoder();
  for (let at = 0; at < xml.length; at += CHUNK_BYTES) parser.write(decoder.write(xml.subarray(at, at + CHUNK_BYTES)));
  parser.close();
}
