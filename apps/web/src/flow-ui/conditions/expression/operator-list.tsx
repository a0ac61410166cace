import { FUNCTIONS } from '@signalbox/conditions';
import type { ReactNode } from 'react';
import type { Insertion } from '../assistance/insertion.ts';
import { INFIX_OPERATORS, NOT_HELP } from '../assistance/vocabulary.ts';
import { Chip } from './chips.tsx';

const OPERATORS = [...INFIX_OPERATORS, ['not', NOT_HELP]];

export function OperatorList({ onInsert }: { onInsert: (insertion: Insertion) => void }): ReactNode {
  return (
    <fieldset className="flex min-w-0 flex-wrap gap-1 font-mono">
      <legend className="mb-1.5 font-medium font-sans text-muted text-xs">Operators</legend>
      {OPERATORS.map(([operator, help]) => (
        <Chip key={operator} title={help} className="text-model" onClick={() => onInsert({ text: `${operator} ` })}>
          {operator}
        </Chip>
      ))}
      {Object.entries(FUNCTIONS).map(([name, { signature, description }]) => (
        <Chip
          key={name}
          title={`${signature}: ${description}`}
          className="text-free"
          onClick={() => onInsert({ text: `${name}()`, back: 1 })}
        >
          {name}()
        </Chip>
      ))}
    </fieldset>
  );
}
