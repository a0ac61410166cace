import { isRule, openGroup, type Rule, readsOf, type ValueCheck } from '@signalbox/conditions';
import { converses, definitionOf, stepName } from '@signalbox/graph';
import { isError } from '@signalbox/lint';
import { type ReactNode, useState } from 'react';
import { Chip } from '../../../flow-ui/conditions/expression/chips.tsx';
import { BLANK_RULE, withField } from '../../../flow-ui/conditions/rules/rule-edits.ts';
import { OperatorSelect, ValueInput } from '../../../flow-ui/conditions/rules/rule-inputs.tsx';
import { knownFields, sightingsInValue } from '../../../flow-ui/conditions/rules/suggestions/known-fields.ts';
import { sightingOf } from '../../../flow-ui/conditions/rules/suggestions/use-known-fields.ts';
import { ValueCheckEditor } from '../../../flow-ui/conditions/value-check-editor.tsx';
import { captionOf, type Readable } from '../../../flow-ui/conditions/values/readables.ts';
import { LiveVerdict } from '../../../flow-ui/conditions/verdict/live-verdict.tsx';
import { useTrial } from '../../../flow-ui/conditions/verdict/use-trial.ts';
import { Editable } from '../../../flow-ui/flows/editable.tsx';
import {
  change,
  type FieldAddress,
  readPointAt,
  typeInto,
  useProblemsAt,
} from '../../../flow-ui/problems/field-address.ts';
import { ProblemList } from '../../../flow-ui/problems/problem-list.tsx';
import { useLatestTrace } from '../../../flow-ui/runs/latest-run.ts';
import { conditionLook } from '../../../flow-ui/scene/condition-look.ts';
import { useSession, useSessionState } from '../../../session/context.ts';
import { goTo } from '../../../session/focus.ts';
import { Button } from '../../../ui/button.tsx';
import { Callout } from '../../../ui/callout.tsx';
import { Field } from '../../../ui/field.tsx';
import { Select } from '../../../ui/select.tsx';
import { ResultField } from './result-field.tsx';

/** What prompts have extracted, and what Webhooks and other Actions gave. */
function variablesIn(readables: Readable[]): Readable[] {
  return readables.filter((readable) => converses(readable.writer) || isResult(readable));
}

function isResult({ writer }: Readable): boolean {
  return writer !== undefined && definitionOf(writer).acts === true;
}

/** The variable that a rule's field is, or the result that it is a part of. */
function variableOf({ field }: Rule, variables: Readable[]): Readable | undefined {
  const holds = (result: Readable): boolean => isResult(result) && /^[.[]/.test(field.slice(result.text.length));
  return variables.find((each) => each.text === field || (field.startsWith(each.text) && holds(each)));
}

export function firstVariableCheck(readables: Readable[]): ValueCheck {
  const [nearest] = variablesIn(readables);
  return { rules: { all: [nearest ? withField(BLANK_RULE, nearest.text, nearest.type) : BLANK_RULE] } };
}

/** Nothing, if the check says more than one rule on a variable can. */
function loneRuleIn(check: ValueCheck, variables: Readable[]): Rule | undefined {
  const [rule, other] = 'rules' in check ? openGroup(check.rules).members : [];
  if (!rule || other || !isRule(rule) || rule.formula !== undefined) return undefined;
  return rule.field === '' || variableOf(rule, variables) ? rule : undefined;
}

interface VariableConditionProps {
  address: FieldAddress;
  check: ValueCheck;
  readables: Readable[];
}

export function VariableCondition({ address, check, readables }: VariableConditionProps): ReactNode {
  const session = useSession();
  const variables = variablesIn(readables);
  const rule = loneRuleIn(check, variables);
  const [wantsFull, setWantsFull] = useState(rule === undefined);
  const problems = useProblemsAt(address);
  const trial = useTrial(address, readsOf(check));
  const trace = useLatestTrace();
  if (wantsFull || !rule) return <ValueCheckEditor address={address} check={check} />;

  const variable = variableOf(rule, variables);
  const result = variable && isResult(variable) ? variable : undefined;
  const last = result && trace?.scratchpad.get(String(result.path.keys[0]))?.value;
  const seen = result && last !== undefined ? sightingsInValue(result.path, last, 'the latest run') : [];
  const known = knownFields([...variables.map(sightingOf), ...seen]);
  const setField = (field: string): void => inputs.onChange(withField(rule, field, known.get(field)?.kind));
  const inputs = {
    rule,
    known: known.get(rule.field),
    onChange: (next: Rule) => typeInto(session, 'Edit a condition', address, { ...check, rules: { all: [next] } }),
  };
  const options = variables.map((it) => ({ value: it.text, label: `${it.path.keys.join('.')} (${captionOf(it)})` }));
  return (
    <div className="flex flex-col gap-3">
      {variables.length === 0 ? (
        <NoVariables address={address} />
      ) : (
        <>
          <Editable className="gap-2">
            <Field label="Variable">
              <Select value={variable?.text ?? ''} options={options} onChange={setField} />
            </Field>
            {result && <ResultField result={result.text} field={rule.field} seen={seen} onChange={setField} />}
            <div className="grid auto-cols-fr grid-flow-col gap-2">
              <OperatorSelect {...inputs} />
              <ValueInput {...inputs} />
            </div>
          </Editable>
          <ProblemList problems={problems} quiet />
          {problems.some(isError) && !result && (
            <AllGiven address={address} variables={variables.filter((each) => !isResult(each))} />
          )}
          {rule.field !== '' && (
            <section aria-label="Condition Preview" className="border-accent border-l-2 pl-2.5 text-xs">
              <p className="text-faint">Condition Preview</p>
              <code className="wrap-anywhere">{conditionLook(check).text}</code>
            </section>
          )}
          <LiveVerdict check={check} trial={trial} readables={readables} />
        </>
      )}
      <button type="button" className="link self-start text-xs" onClick={() => setWantsFull(true)}>
        Check several things, or any other value
      </button>
    </div>
  );
}

/** The commonest check of all: the Prompt has got what it asks for. */
function AllGiven({ address, variables }: { address: FieldAddress; variables: Readable[] }): ReactNode {
  const session = useSession();
  const own = variables.filter(({ writer }) => writer?.id === variables[0]?.writer?.id);
  const names = new Intl.ListFormat('en-GB').format(own.map(({ path }) => path.keys.join('.')));
  const check = { rules: { all: own.map(({ text }) => ({ field: text, op: 'exists' })) } };
  return (
    <Editable>
      <Chip className="self-start" onClick={() => change(session, 'Edit a condition', address, check)}>
        As soon as the user has given {names}
      </Chip>
    </Editable>
  );
}

function NoVariables({ address }: { address: FieldAddress }): ReactNode {
  const session = useSession();
  const { flow, shape } = useSessionState((state) => state);
  const here = readPointAt(flow, shape, address)?.node;
  const prompt =
    here &&
    shape.ranked.findLast((node) => converses(node.step) && (node === here || shape.earlierThan(here).has(node.index)))
      ?.step;
  const link = prompt && (
    <Button size="sm" onClick={() => goTo(session, { at: prompt.id, place: ['extract'] })}>
      Open the Extract tab of “{stepName(prompt)}”
    </Button>
  );
  return (
    <Callout className="text-xs" title="No variables yet" actions={link}>
      Neither this step nor one before it extracts a variable from the conversation, or is a Webhook.
    </Callout>
  );
}
