import type { Condition } from '@signalbox/conditions';
import { type ReactNode, useMemo } from 'react';
import { useSession } from '../../session/context.ts';
import { focusAfterClick } from '../../session/focus.ts';
import { useSteadyCallback } from '../../ui/use-steady-callback.ts';
import { Editable } from '../flows/editable.tsx';
import { change, type FieldAddress } from '../problems/field-address.ts';
import { type KindOption, KindPicker } from './kind-picker.tsx';
import { blankCondition, type ConditionKind, kindOfCondition, recallCondition } from './kinds.ts';
import { QuestionEditor } from './question-editor.tsx';
import { ResultEditor } from './result-editor.tsx';
import { ValueCheckEditor } from './value-check-editor.tsx';

const KINDS: KindOption<ConditionKind>[] = [
  { value: 'value', label: 'Check a value', cost: 'Free' },
  { value: 'question', label: 'Ask an LLM', cost: 'One small model call each time', usesModel: true },
  { value: 'result', label: 'Tool result', cost: 'Free' },
];

interface ConditionEditorProps {
  address: FieldAddress;
  condition: Condition;
  /** Offers Tool result, which means something only as a step is left. */
  afterStep?: boolean;
  /** Offers Compare text. */
  simple?: boolean;
}

export function ConditionEditor({ address, condition, afterStep, simple }: ConditionEditorProps): ReactNode {
  const session = useSession();
  const kind = kindOfCondition(condition);
  const choose = useSteadyCallback((next: ConditionKind): void => {
    change(
      session,
      'Change the kind of a condition',
      address,
      recallCondition(session, address, next) ?? blankCondition(session, next),
    );
    focusAfterClick(session, address.id, address.place);
  });
  const picker = useMemo(
    () => (
      <Editable>
        <KindPicker
          label="Kind of condition"
          value={kind}
          options={KINDS.filter(({ value }) => value !== 'result' || afterStep || kind === 'result')}
          onChange={choose}
        />
      </Editable>
    ),
    [kind, afterStep, choose],
  );
  return (
    <div className="flex flex-col gap-3">
      {picker}
      {'question' in condition ? (
        <QuestionEditor address={address} question={condition.question} about="result" />
      ) : 'result' in condition ? (
        <ResultEditor address={address} result={condition.result} />
      ) : (
        <ValueCheckEditor address={address} check={condition} simple={simple} />
      )}
    </div>
  );
}
