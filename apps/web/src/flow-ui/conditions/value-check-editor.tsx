import { expressionToRules, type MayBe, readsOf, rulesToExpression, type ValueCheck } from '@signalbox/conditions';
import { type ReactNode, useMemo, useState } from 'react';
import { useSession } from '../../session/context.ts';
import { Callout } from '../../ui/callout.tsx';
import { Segmented } from '../../ui/choices.tsx';
import { useSteadyCallback } from '../../ui/use-steady-callback.ts';
import { Editable } from '../flows/editable.tsx';
import { change, type FieldAddress } from '../problems/field-address.ts';
import { ProblemsAt } from '../problems/problem-list.tsx';
import { CompareText } from './compare-text/compare-text.tsx';
import { comparisonIn } from './compare-text/comparison.ts';
import { ExpressionEditor } from './expression/expression-editor.tsx';
import { RuleBuilder } from './rules/rule-builder.tsx';
import { useWithRequestFields } from './use-with-request-fields.ts';
import { mayBeAmong, useReadables } from './values/readables.ts';
import { LiveVerdict } from './verdict/live-verdict.tsx';
import { useTrial } from './verdict/use-trial.ts';

const SPELLINGS = [
  { value: 'simple', label: 'Compare text' },
  { value: 'expression', label: 'Expression' },
  { value: 'rules', label: 'Rules' },
] as const;
type Spelling = (typeof SPELLINGS)[number]['value'];

const NOT_SIMPLE =
  'Compare text holds one comparison of text, and this check says something else. Clear it to start again.';

interface ValueCheckEditorProps {
  address: FieldAddress;
  check: ValueCheck;
  /** Offers Compare text too. */
  simple?: boolean;
}

/** One check, in whichever spelling suits. A switch is made only where it keeps the meaning. */
export function ValueCheckEditor({ address, check, simple = false }: ValueCheckEditorProps): ReactNode {
  const session = useSession();
  const declared = useReadables(address);
  const readables = useWithRequestFields(declared, check);
  const trial = useTrial(
    address,
    useMemo(() => readsOf(check), [check]),
  );
  const comparison = simple && 'expression' in check ? comparisonIn(check.expression) : undefined;
  const [wantsSimple, setWantsSimple] = useState(comparison !== undefined);
  const [refusal, setRefusal] = useState<{ of: ValueCheck; reason: string }>();
  const showsSimple = wantsSimple && comparison;

  const respell = useSteadyCallback((spelling: Spelling): void => {
    const { reason, ...respelt } = respelled(check, spelling, mayBeAmong(readables, session.state.flow));
    setRefusal(reason === undefined ? undefined : { of: check, reason });
    if (reason !== undefined) return;
    setWantsSimple(spelling === 'simple');
    if ('rules' in check !== 'rules' in respelt) change(session, 'Switch how a condition is written', address, respelt);
  });
  const shown = showsSimple ? 'simple' : 'rules' in check ? 'rules' : 'expression';
  const spellings = useMemo(
    () => (
      <Editable>
        <Segmented label="Written as" value={shown} options={SPELLINGS.slice(simple ? 0 : 1)} onChange={respell} />
      </Editable>
    ),
    [shown, simple, respell],
  );

  const verdict = <LiveVerdict check={check} trial={trial} readables={readables} />;
  return (
    <div className="flex flex-col gap-3">
      {spellings}
      {refusal?.of === check && (
        <div role="status">
          <Callout className="text-xs">{refusal.reason}</Callout>
        </div>
      )}
      {'rules' in check ? (
        <>
          <RuleBuilder address={address} rules={check.rules} readables={declared} trial={trial} />
          {verdict}
        </>
      ) : showsSimple ? (
        <>
          <Editable>
            <CompareText address={address} comparison={showsSimple} readables={readables} />
          </Editable>
          <ProblemsAt address={address} />
          {verdict}
        </>
      ) : (
        <ExpressionEditor address={address} expression={check.expression} readables={readables} scope={trial.scope}>
          {verdict}
        </ExpressionEditor>
      )}
    </div>
  );
}

function respelled(check: ValueCheck, spelling: Spelling, mayBe: MayBe): Partial<ValueCheck> & { reason?: string } {
  if (spelling === 'rules') return 'rules' in check ? check : expressionToRules(check.expression, mayBe);
  const spelt = 'rules' in check ? rulesToExpression(check.rules, mayBe) : check;
  const fits = spelling === 'expression' || spelt.expression === undefined || comparisonIn(spelt.expression);
  return fits ? spelt : { reason: NOT_SIMPLE };
}
