import { type JsonObject, kindOf } from '@signalbox/conditions';
import { type Place, type Step, valueAt } from '@signalbox/graph';
import type { ReactNode } from 'react';
import { useSession } from '../../session/context.ts';
import { Badge } from '../../ui/badge.tsx';
import { AddByName } from './add-by-name.tsx';
import { NamedRow } from './named-row.tsx';
import { changeStep } from './step-edits.ts';
import { ValueField } from './value-field.tsx';

interface EntriesEditorProps {
  step: Step;
  place: Place;
  noun: string;
  example?: string;
  /** Names that some other control edits. */
  except?: string[];
  onRename?: (from: string, to: string) => void;
}

/** An object whose names the designer chooses, such as the keys of a Set or a request's headers. */
export function EntriesEditor({ step, place, noun, example, except = [], onRename }: EntriesEditorProps): ReactNode {
  const session = useSession();
  const entries = Object.entries((valueAt(step, place) ?? {}) as JsonObject);
  const faultOf = (name: string): string | undefined => {
    if (name === '') return 'Enter a name.';
    return except.includes(name) || entries.some(([taken]) => taken === name)
      ? `“${name}” is already there.`
      : undefined;
  };
  const renameHere = (from: string, to: string): void =>
    session.apply(`Rename ${from}`, () => [{ type: 'renameMember', id: step.id, place, from, to }]);
  return (
    <div className="flex flex-col gap-2">
      {entries
        .filter(([name]) => !except.includes(name))
        .map(([name, value], index) => (
          <NamedRow
            // By index, so that a row keeps the focus while its name changes.
            key={index}
            noun={noun}
            name={name}
            faultOf={faultOf}
            onRename={(to) => (onRename ?? renameHere)(name, to)}
            onRemove={() => changeStep(session, step, [...place, name], undefined)}
            beside={<Badge>{String(value).includes('{{') ? 'template' : kindOf(value)}</Badge>}
          >
            <ValueField
              keepsKey
              step={step}
              place={[...place, name]}
              aria-label="Value"
              placeholder="Text, a number, JSON or {{a.value}}"
            />
          </NamedRow>
        ))}
      <AddByName
        noun={noun}
        example={example}
        faultOf={faultOf}
        onAdd={(name) => changeStep(session, step, [...place, name], '')}
      />
    </div>
  );
}
