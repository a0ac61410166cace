import { type Path, placeholdersOf, printShortPath } from '@signalbox/conditions';
import { type ReactNode, useState } from 'react';
import { useSession } from '../../../session/context.ts';
import { Combobox } from '../../../ui/combobox.tsx';
import { Field } from '../../../ui/field.tsx';
import { Input } from '../../../ui/input.tsx';
import { Select } from '../../../ui/select.tsx';
import { Checkbox } from '../../../ui/toggles.tsx';
import { type FieldAddress, typeInto } from '../../problems/field-address.ts';
import { captionOf, type Readable } from '../values/readables.ts';
import { type Comparison, printComparison, TEST_NAMES, TESTS } from './comparison.ts';

const TEST_OPTIONS = TEST_NAMES.map((value) => ({ value, label: TESTS[value].label }));

const placeholderOf = (path: Path): string => `{{${printShortPath(path)}}}`;

function pathIn(text: string): Path | undefined {
  const [placeholder] = placeholdersOf(text);
  return placeholder?.source === text.trim() ? placeholder.path : undefined;
}

interface CompareTextProps {
  address: FieldAddress;
  comparison: Comparison;
  readables: Readable[];
}

export function CompareText({ address, comparison, readables }: CompareTextProps): ReactNode {
  const session = useSession();
  const [typed, setTyped] = useState<string>();
  const update = (part: Partial<Comparison>): void =>
    typeInto(session, 'Edit a condition', address, { expression: printComparison({ ...comparison, ...part }) });
  return (
    <>
      <Field
        label="Value"
        hint="Any result works: what is not text is compared as its JSON."
        error={typed !== undefined && !pathIn(typed) && 'Choose one value, such as {{previous}}.'}
      >
        <Combobox
          className="font-mono text-xs"
          value={typed ?? placeholderOf(comparison.path)}
          options={readables.map((it) => ({ value: placeholderOf(it.path), hint: captionOf(it) }))}
          onBlur={() => setTyped(undefined)}
          onChange={(text) => {
            const path = pathIn(text);
            setTyped(text);
            if (path) update({ path });
          }}
        />
      </Field>
      <div className="grid grid-cols-[8rem_1fr] gap-2">
        <Field label="Comparison">
          <Select value={comparison.test} options={TEST_OPTIONS} onChange={(test) => update({ test })} />
        </Field>
        {comparison.test !== 'isEmpty' && (
          <Field label="Text">
            <Input
              value={comparison.text}
              placeholder="success"
              onChange={(event) => update({ text: event.target.value })}
            />
          </Field>
        )}
      </div>
      {comparison.test !== 'isEmpty' && (
        <Checkbox
          label="Ignore upper and lower case"
          checked={comparison.anyCase}
          onChange={(anyCase) => update({ anyCase })}
        />
      )}
    </>
  );
}
