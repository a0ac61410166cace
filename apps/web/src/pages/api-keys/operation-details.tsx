import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '../../ui/badge.tsx';
import { CopyField } from '../../ui/copy-field.tsx';
import { Table } from '../../ui/table.tsx';
import type { Tone } from '../../ui/tones.ts';
import { type FieldRow, fieldsOfBody, type Operation, typeOf } from './openapi.ts';

const METHOD_TONES: Record<string, Tone> = { GET: 'accent', DELETE: 'failed' };

export function OperationDetails({ operation }: { operation: Operation }): ReactNode {
  const { method, path, summary, description, parameters = [], requestBody, responses } = operation;
  return (
    <details className="group rounded-lg border bg-surface">
      <summary className="flex cursor-pointer flex-wrap items-center gap-x-3 rounded-lg px-3 py-2 hover:bg-page">
        <ChevronRight aria-hidden size={14} className="text-faint group-open:rotate-90" />
        <Badge tone={METHOD_TONES[method] ?? 'passed'} className="w-14 justify-center font-mono">
          {method}
        </Badge>
        <code className="wrap-anywhere text-xs">{path}</code>
        <span className="ml-auto text-muted">{summary}</span>
      </summary>
      <div className="flex flex-col gap-3 border-t p-3">
        {description && <p className="max-w-3xl text-muted">{description}</p>}
        <CopyField label={`curl for ${method} ${path}`} value={curlOf(operation)} />
        <Fields
          title="Parameters"
          rows={parameters.map(({ name, required = false, description, schema, ...rest }) => ({
            name,
            required,
            description,
            type: `${typeOf(schema)}, in the ${rest.in}`,
          }))}
        />
        <Fields title="Body" rows={fieldsOfBody(requestBody)} />
        {Object.entries(responses)
          .filter(([status]) => status !== 'default')
          .map(([status, body]) => (
            <Fields key={status} title={`Answer ${status}`} rows={fieldsOfBody(body)} />
          ))}
      </div>
    </details>
  );
}

function Fields({ title, rows }: { title: string; rows: FieldRow[] }): ReactNode {
  if (rows.length === 0) return null;
  return (
    <Table
      label={title}
      rows={rows}
      rowKey={({ name }) => name}
      columns={[
        {
          header: title,
          className: 'w-1/4 font-mono text-xs',
          cell: ({ name, required }) => (required ? name : `${name}?`),
        },
        { header: 'Type', className: 'w-1/3 font-mono text-muted text-xs', cell: ({ type }) => type },
        { header: 'Meaning', className: 'text-muted', cell: ({ description }) => description },
      ]}
    />
  );
}

function curlOf({ method, path, security = [], requestBody }: Operation): string {
  const key = Object.keys(security[0] ?? {})[0]
    ?.toUpperCase()
    .replace('-', '_');
  return [
    `curl -X ${method} '${location.origin}${path}'`,
    key && `-H "Authorization: Bearer $${key}"`,
    requestBody && `-H 'Content-Type: application/json' -d @body.json`,
  ]
    .filter(Boolean)
    .join(' ');
}
