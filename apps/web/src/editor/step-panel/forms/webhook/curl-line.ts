import { type Json, type JsonObject, textOf } from '@signalbox/conditions';
import { declaredMembers, type Fields, type FieldType, withValueAt } from '@signalbox/graph';

const SAMPLES: Record<FieldType, Json> = { text: 'text', number: 0, boolean: true, list: [], object: {}, file: null };

function sampleInput(inputs: Fields): JsonObject {
  // Outer fields first, so that an object doesn't overwrite what is declared inside it.
  return Object.entries(inputs)
    .toSorted(([a], [b]) => a.split('.').length - b.split('.').length)
    .reduce((input, [name, { type, options, fields }]) => {
      const plain = type === 'list' ? [] : (options?.[0] ?? SAMPLES[type]);
      const sample = type === 'object' && fields ? sampleInput(fields) : plain;
      return withValueAt(input, name.split('.'), sample);
    }, {});
}

const quoted = (text: string): string => `'${text.replaceAll("'", "'\\''")}'`;

/** JSON, or a form where the flow takes a file. */
function bodyOptions(inputs: Fields): string[] {
  const sample = sampleInput(inputs);
  const declared = [...declaredMembers(inputs)];
  const files = declared.flatMap(([name, { type, items }]) => (type === 'file' || items?.type === 'file' ? name : []));
  if (files.length === 0) return [`-H 'Content-Type: application/json'`, `-d ${quoted(JSON.stringify(sample))}`];
  return declared.map(([name]) =>
    files.includes(name)
      ? `-F ${quoted(`${name}=@example.pdf`)}`
      : `--form-string ${quoted(`${name}=${textOf(sample[name])}`)}`,
  );
}

/** A command that calls the webhook with an input that fits. Without the secret, it reads it from the environment. */
export function curlLine(
  url: string,
  secret: string | undefined,
  inputs: Fields = {},
  { inAddress = false } = {},
): string {
  const ending = (start: string): string => (secret ? quoted(start + secret) : `${quoted(start)}"$SECRET"`);
  const header = secret ? ending('Authorization: Bearer ') : '"Authorization: Bearer $SECRET"';
  const call = inAddress ? [`curl ${ending(`${url}/`)}`] : [`curl ${quoted(url)}`, `-H ${header}`];
  return [...call, ...bodyOptions(inputs)].join(' \\\n  ');
}
