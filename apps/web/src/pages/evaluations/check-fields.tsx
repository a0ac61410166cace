import { type Check, EVALUATION_LIMITS } from '@signalbox/engine/evaluations';
import { stepName } from '@signalbox/graph';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSessionState } from '../../session/context.ts';
import { IconButton } from '../../ui/button.tsx';
import { Input } from '../../ui/input.tsx';
import { Select } from '../../ui/select.tsx';

const KINDS = [
  { value: 'expected', label: 'An expected value' },
  { value: 'condition', label: 'A condition on the result' },
  { value: 'path', label: 'The path taken' },
  { value: 'judge', label: 'A question to a judge' },
] as const;

const MATCHES = [
  { value: 'equals', label: 'is as expected' },
  { value: 'contains', label: 'contains what is expected' },
] as const;

const WAYS = [
  { value: 'visited', label: 'runs' },
  { value: 'skipped', label: 'does not run' },
] as const;

interface CheckFieldsProps {
  checks: Check[];
  /** The names of the data set's expected values. */
  expected: string[];
  onChange: (checks: Check[]) => void;
}

export function CheckFields({ checks, expected, onChange }: CheckFieldsProps): ReactNode {
  const firstStep = useSessionState((state) => state.flow.steps[0]?.id ?? '');
  const fresh: { [Kind in Check['kind']]: Check } = {
    expected: { kind: 'expected', name: expected[0] ?? '' },
    condition: { kind: 'condition', when: { expression: '' } },
    path: { kind: 'path', visited: [firstStep] },
    judge: { kind: 'judge', question: '' },
  };
  return (
    <fieldset className="flex min-w-0 flex-col gap-1.5">
      <legend className="mb-1.5 font-medium text-xs">A row is right when</legend>
      {checks.map((check, place) => (
        <div key={place} className="flex items-center gap-1.5 *:flex-1 *:last:flex-none">
          <OneCheck check={check} expected={expected} onChange={(next) => onChange(checks.with(place, next))} />
          <IconButton
            icon={X}
            label={`Remove check ${place + 1}`}
            onClick={() => onChange(checks.toSpliced(place, 1))}
          />
        </div>
      ))}
      {checks.length < EVALUATION_LIMITS.checks && (
        <Select<Check['kind']>
          aria-label="Add a check"
          placeholder="Add a check…"
          className="w-52"
          value={undefined}
          options={KINDS.filter(({ value }) => value !== 'expected' || expected.length > 0)}
          onChange={(kind) => onChange([...checks, fresh[kind]])}
        />
      )}
    </fieldset>
  );
}

interface OneCheckProps {
  check: Check;
  expected: string[];
  onChange: (check: Check) => void;
}

function OneCheck({ check, expected, onChange }: OneCheckProps): ReactNode {
  const steps = useSessionState((state) => state.flow.steps);
  if (check.kind === 'judge') {
    return (
      <div className="flex items-center gap-2">
        <span className="shrink-0 text-muted">A judge says yes to</span>
        <Input
          aria-label="Question to the judge"
          placeholder="Is the answer polite?"
          value={check.question}
          onChange={({ target }) => onChange({ ...check, question: target.value })}
        />
      </div>
    );
  }
  if (check.kind === 'condition') {
    return (
      <Input
        aria-label="Condition"
        placeholder="previous.total <= stm.expected.most"
        spellCheck={false}
        className="font-mono text-xs"
        value={'expression' in check.when ? check.when.expression : ''}
        onChange={({ target }) => onChange({ ...check, when: { expression: target.value } })}
      />
    );
  }
  if (check.kind === 'expected') {
    const names = expected.map((name) => ({ value: name, label: name }));
    return (
      <>
        <Select
          aria-label="Value"
          value={check.name}
          options={names}
          onChange={(name) => onChange({ ...check, name })}
        />
        <Select
          aria-label="Match"
          value={check.match ?? 'equals'}
          options={MATCHES}
          onChange={(match) => onChange({ ...check, match })}
        />
      </>
    );
  }
  const way = check.skipped ? 'skipped' : 'visited';
  const ids = check[way] ?? [];
  return (
    <>
      <Select
        aria-label="Step"
        value={ids[0]}
        options={steps.map((step) => ({ value: step.id, label: stepName(step) }))}
        onChange={(id) => onChange({ kind: 'path', [way]: [id] })}
      />
      <Select
        aria-label="Whether it runs"
        value={way}
        options={WAYS}
        onChange={(to) => onChange({ kind: 'path', [to]: ids })}
      />
    </>
  );
}
