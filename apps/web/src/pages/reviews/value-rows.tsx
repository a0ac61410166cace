import type { Json } from '@signalbox/conditions';
import type { ReactNode } from 'react';

/** These could make a value read otherwise than it is sent, so they are spelt out. */
const REORDERING = /\p{Bidi_Control}/gu;

function spelt(text: string): string {
  return text.replace(REORDERING, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** Text stands in quotes, as `"600"` and `600` are not the same to a policy. */
function shown(value: Json): string {
  return spelt(typeof value === 'string' ? `"${value}"` : JSON.stringify(value, null, 2));
}

/** An object as a row for each field, and anything else as it is. Nothing is cut short. */
export function ValueRows({ value }: { value: Json }): ReactNode {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    return (
      <p className="wrap-anywhere whitespace-pre-wrap rounded-lg border bg-page px-3 py-2">
        {typeof value === 'string' ? spelt(value) : shown(value)}
      </p>
    );
  }
  const fields = Object.entries(value);
  if (fields.length === 0) return <p className="text-muted">None.</p>;
  return (
    <dl className="divide-y rounded-lg border bg-page font-mono text-xs">
      {fields.map(([name, field]) => (
        <div key={name} className="wrap-anywhere grid grid-cols-[minmax(0,1fr)_minmax(0,2.5fr)] gap-3 px-3 py-2">
          <dt className="text-muted">{spelt(name)}</dt>
          <dd className="whitespace-pre-wrap">{shown(field)}</dd>
        </div>
      ))}
    </dl>
  );
}
