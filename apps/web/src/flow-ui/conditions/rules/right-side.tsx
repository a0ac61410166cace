import { operatorOf, parsePath, printLiteral, printPath, type Rule } from '@signalbox/conditions';
import { type ReactNode, useState } from 'react';
import { cn } from '../../../ui/cn.ts';
import { Select } from '../../../ui/select.tsx';
import { CompletingText } from '../template/completing-text.tsx';
import type { Builder } from './builder.ts';
import { OtherFieldInput } from './field-input.tsx';
import { withFormula } from './rule-edits.ts';
import { OperatorSelect, ValueInput } from './rule-inputs.tsx';

const SIDES = [
  { value: 'value', label: 'a value' },
  { value: 'field', label: 'another field' },
  { value: 'formula', label: 'a formula' },
] as const;
type Side = (typeof SIDES)[number]['value'];

interface RightSideProps {
  rule: Rule;
  onChange: (rule: Rule) => void;
  builder: Builder;
}

/** A rule's operator, and what its field is compared with. */
export function RightSide({ rule, onChange, builder }: RightSideProps): ReactNode {
  const known = builder.fields.get(rule.field);
  const { formula } = rule;
  // Another field is stored as a formula, so while one is half typed only the choice that was made tells them apart.
  const [chosen, setChosen] = useState<Side>();
  const stored = formula === undefined ? 'value' : isField(formula) ? 'field' : 'formula';
  const side = stored === 'value' || !chosen || chosen === 'value' ? stored : chosen;
  const choose = (next: Side): void => {
    setChosen(next);
    const kept = formula ?? (rule.value === undefined ? '' : printLiteral(rule.value));
    onChange(withFormula(rule, next === 'value' ? undefined : next === 'formula' || isField(kept) ? kept : ''));
  };
  const edit = (next: Rule): void => {
    setChosen(side);
    onChange(next);
  };
  const inputs = { rule, onChange: edit };
  const canChoose = operatorOf(rule.op)?.against !== undefined || formula !== undefined;
  return (
    <div className="flex flex-wrap gap-1 *:min-w-0 *:flex-1">
      <OperatorSelect {...inputs} known={known} />
      {side === 'value' && <ValueInput {...inputs} known={known} />}
      {side === 'field' && <OtherFieldInput {...inputs} builder={builder} />}
      {canChoose && (
        <Select
          aria-label="Compare with"
          title="Compare with a value, another field or a formula"
          // Beside a value it is only an arrow, so that the common rule stays on one line.
          className={cn(
            'h-7 [&>select]:pl-2 [&>select]:text-xs',
            side !== 'formula' && 'w-8 flex-none! [&>select]:p-0 [&>select]:text-transparent',
          )}
          value={side}
          options={SIDES}
          onChange={choose}
        />
      )}
      {side === 'formula' && (
        <CompletingText
          isFormula
          aria-label="Formula"
          placeholder="Such as input.limit * 1.02"
          className="basis-full! [&>button]:top-0.5 [&>textarea]:min-h-7 [&>textarea]:py-1 [&>textarea]:pl-2 [&>textarea]:text-xs"
          value={formula ?? ''}
          onChange={(text) => edit(withFormula(rule, text))}
          readables={() => builder.readables}
        />
      )}
    </div>
  );
}

function isField(formula: string): boolean {
  const path = parsePath(formula);
  return path !== undefined && printPath(path) === formula;
}
