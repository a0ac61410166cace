import type { Json } from '@signalbox/conditions';
import { type Fields, type FieldType, withValueAt } from '@signalbox/graph';

const SAMPLES: Record<FieldType, Json> = { text: 'text', number: 0, boolean: true, list: [], object: {}, file: null };

function sampleInput(inputs: Fields): Json {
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

/** A command that calls the webhook with an input that fits. Without the secret, it reads it from the environment. */
export function curlLine(url: string, secret: string | undefined, inputs: Fields = {}): string {
  return [
    `curl ${quoted(url)}`,
    `-H ${secret ? quoted(`Authorization: Bearer ${secret}`) : '"Authorization: Bearer $SECRET"'}`,
    `-H 'Content-Type: application/json'`,
    `-d ${quoted(JSON.stringify(sampleInput(inputs)))}`,
  ].join(' \\\n  ');
}
