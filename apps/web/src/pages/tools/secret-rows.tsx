import { Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, IconButton } from '../../ui/button.tsx';
import { Input } from '../../ui/input.tsx';
import { SecretInput } from '../../ui/secret-input.tsx';

export interface SecretRow {
  key: number;
  name: string;
  value: string;
}

interface SecretRowsProps {
  noun: 'header' | 'variable';
  savedNames: string[];
  /** Undefined while the saved ones are to stay. */
  rows: SecretRow[] | undefined;
  onChange: (rows: SecretRow[]) => void;
}

export function SecretRows({ noun, savedNames, rows, onChange }: SecretRowsProps): ReactNode {
  return (
    <fieldset className="flex min-w-0 flex-col items-start gap-2">
      <legend className="mb-1.5 font-medium text-xs">Secret {noun}s</legend>
      {rows ? (
        <EditableRows noun={noun} rows={rows} onChange={onChange} />
      ) : (
        <p className="flex items-center gap-3 text-muted">
          Saved: {savedNames.join(', ')}
          <Button size="sm" onClick={() => onChange(savedNames.map((name, key) => ({ key, name, value: '' })))}>
            Replace
          </Button>
        </p>
      )}
    </fieldset>
  );
}

function EditableRows({
  noun,
  rows,
  onChange,
}: Pick<SecretRowsProps, 'noun' | 'onChange'> & { rows: SecretRow[] }): ReactNode {
  const suggested = noun === 'header' && rows.length === 0 ? 'Authorization' : '';
  const add = (): void => onChange([...rows, { key: (rows.at(-1)?.key ?? 0) + 1, name: suggested, value: '' }]);
  return (
    <>
      {rows.map((row, index) => (
        <div key={row.key} className="grid w-full grid-cols-[1fr_2fr_auto] items-center gap-2">
          <Input
            required
            aria-label={`Name of ${noun} ${index + 1}`}
            value={row.name}
            onChange={(event) => onChange(rows.with(index, { ...row, name: event.target.value }))}
          />
          <SecretInput
            required
            aria-label={`Value of ${noun} ${index + 1}`}
            placeholder={row.name === 'Authorization' ? 'Bearer …' : undefined}
            value={row.value}
            onChange={(event) => onChange(rows.with(index, { ...row, value: event.target.value }))}
          />
          <IconButton
            icon={X}
            label={`Remove ${noun} ${index + 1}`}
            onClick={() => onChange(rows.toSpliced(index, 1))}
          />
        </div>
      ))}
      <Button size="sm" icon={Plus} onClick={add}>
        Add {noun}
      </Button>
    </>
  );
}
