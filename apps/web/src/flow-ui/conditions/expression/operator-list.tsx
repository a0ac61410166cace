import { FUNCTION_GROUPS } from '@signalbox/conditions';
import type { ReactNode } from 'react';
import type { Insertion } from '../assistance/insertion.ts';
import { FORMULA_OPERATORS, INFIX_OPERATORS, NOT_HELP } from '../assistance/vocabulary.ts';
import { Chip } from './chips.tsx';

type Operators = Iterable<readonly [string, string]>;
type Functions = (typeof FUNCTION_GROUPS)[string];
type OnInsert = { onInsert: (insertion: Insertion) => void };

const [[, COMMON] = ['', {}], ...OTHERS] = Object.entries(FUNCTION_GROUPS);

export function OperatorList({ onInsert }: OnInsert): ReactNode {
  return (
    <>
      <ChipSet
        title="Operators"
        operators={[...INFIX_OPERATORS, ['not', NOT_HELP]]}
        functions={COMMON}
        onInsert={onInsert}
      />
      <details className="text-xs">
        <summary className="cursor-pointer font-medium text-muted">Arithmetic, lists, text and times</summary>
        <div className="mt-3 flex flex-col gap-3">
          <ChipSet title="Formulas" operators={FORMULA_OPERATORS} onInsert={onInsert} />
          {OTHERS.map(([title, functions]) => (
            <ChipSet key={title} title={title} functions={functions} onInsert={onInsert} />
          ))}
        </div>
      </details>
    </>
  );
}

function ChipSet({
  title,
  operators = [],
  functions = {},
  onInsert,
}: { title: string; operators?: Operators; functions?: Functions } & OnInsert): ReactNode {
  return (
    <fieldset className="flex min-w-0 flex-wrap gap-1 font-mono">
      <legend className="mb-1.5 font-medium font-sans text-muted text-xs">{title}</legend>
      {[...operators].map(([operator, help]) => (
        <Chip key={operator} title={help} className="text-model" onClick={() => onInsert({ text: `${operator} ` })}>
          {operator}
        </Chip>
      ))}
      {Object.entries(functions).map(([name, { signature, description, takes }]) => (
        <Chip
          key={name}
          title={`${signature}: ${description}`}
          className="text-free"
          onClick={() => onInsert({ text: `${name}()`, back: Math.min(1, takes.length) })}
        >
          {name}()
        </Chip>
      ))}
    </fieldset>
  );
}
