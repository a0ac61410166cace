import { isObject, type Json, textOf } from '@signalbox/conditions';
import { type Place, type Step, valueAt } from '@signalbox/graph';
import { type ReactNode, useRef, useState } from 'react';
import { type Argument, argumentOf } from '../../api/argument-schema.ts';
import { useSession } from '../../session/context.ts';
import { Button } from '../../ui/button.tsx';
import { Combobox } from '../../ui/combobox.tsx';
import { Field } from '../../ui/field.tsx';
import { useTypedText } from '../../ui/use-typed-text.ts';
import { EntriesEditor } from './entries-editor.tsx';
import { FileField, FilesField } from './files-field.tsx';
import { ANY_VALUE, TEXT_VALUE } from './spellings.ts';
import { changeStep } from './step-edits.ts';
import { ValueField } from './value-field.tsx';

/** Objects nested deeper than this are typed as JSON. It also ends a schema that refers to itself. */
const DEEPEST_GROUP = 3;

/** A form with more arguments than this shows its first few, and those that are required or set. */
const MOST_UNFOLDED = 8;
const FIRST_FEW = 6;

const TYPE_WORDS = new Map([
  ['number', 'a number'],
  ['integer', 'a whole number'],
  ['boolean', 'true or false'],
  ['array', 'a JSON list'],
  ['object', 'a JSON object'],
]);

interface ArgumentProps {
  step: Step;
  place: Place;
}

function SingleValue({
  step,
  place,
  argument,
  required,
}: ArgumentProps & { argument: Argument; required: boolean }): ReactNode {
  const session = useSession();
  const value = valueAt(step, place) as Json | undefined;
  const spelling = argument.type === 'string' ? TEXT_VALUE : ANY_VALUE;
  const { value: text, onChange: type } = useTypedText(
    value,
    (typed) => changeStep(session, step, place, typed),
    spelling,
  );
  const choices = argument.choices ?? (argument.type === 'boolean' ? [true, false] : undefined);
  const wanted = argument.files ? 'a file' : TYPE_WORDS.get(argument.type ?? '');
  const placeholder = argument.default === undefined ? wanted : textOf(argument.default);
  const misread = wanted && typeof value === 'string' && !/^\{\{.*\}\}$/s.test(value);
  return (
    <Field
      label={argument.title ?? place.at(-1)}
      aside={required && <span className="text-faint">Required</span>}
      hint={argument.description}
      error={misread && `The tool takes ${wanted}, and this would be sent as text.`}
    >
      {argument.files ? (
        <FileField step={step} place={place} />
      ) : choices ? (
        <Combobox
          placeholder={placeholder}
          value={text}
          onChange={type}
          options={choices.map((choice) => ({ value: spelling.show(choice) }))}
        />
      ) : (
        <ValueField step={step} place={place} spelling={spelling} placeholder={placeholder} />
      )}
    </Field>
  );
}

/** A form made from a JSON Schema. What the step holds beyond the schema is shown too, so nothing is sent unseen. */
export function SchemaFields({
  step,
  place,
  schema,
  root = schema,
}: ArgumentProps & { schema: unknown; root?: unknown }): ReactNode {
  const { properties, required, takesOtherNames } = argumentOf(schema, root);
  const declared = properties.map(([name]) => name);
  const [showsAll, setShowsAll] = useState(false);
  // One that is cleared stays, as somebody is typing in it.
  const used = useRef(new Set<string>()).current;
  for (const name of Object.keys(valueAt(step, place) ?? {})) used.add(name);
  const isUsual = ([name, part]: [string, unknown], index: number): boolean =>
    required.includes(name) ||
    used.has(name) ||
    (!argumentOf(part, root).isFolded && (properties.length <= MOST_UNFOLDED || index < FIRST_FEW));
  const folded = properties.length - properties.filter(isUsual).length;
  const holdsOthers = Object.keys(valueAt(step, place) ?? {}).some((name) => !declared.includes(name));
  return (
    <>
      {(showsAll ? properties : properties.filter(isUsual)).map(([name, part]) => {
        const argument = argumentOf(part, root);
        const inner = { step, place: [...place, name] };
        if (argument.files === 'many')
          return <FilesField key={name} {...inner} label={argument.title ?? name} hint={argument.description} />;
        const isGroup =
          !argument.files &&
          argument.type === 'object' &&
          place.length < DEEPEST_GROUP &&
          isObject((valueAt(step, inner.place) ?? {}) as Json);
        if (!isGroup)
          return <SingleValue key={name} {...inner} argument={argument} required={required.includes(name)} />;
        return (
          <fieldset key={name} className="min-w-0">
            <legend className="mb-1.5 font-medium text-xs">{argument.title ?? name}</legend>
            <div className="flex flex-col gap-3 border-l-2 pl-3">
              <SchemaFields {...inner} schema={part} root={root} />
            </div>
          </fieldset>
        );
      })}
      {folded > 0 && (
        <Button
          variant="ghost"
          size="sm"
          className="self-start"
          aria-expanded={showsAll}
          onClick={() => setShowsAll(!showsAll)}
        >
          {showsAll ? 'Show fewer' : `Show ${folded} more`}
        </Button>
      )}
      {(takesOtherNames || holdsOthers) && (
        <EntriesEditor step={step} place={place} except={declared} noun={place.length > 1 ? 'entry' : 'argument'} />
      )}
    </>
  );
}
