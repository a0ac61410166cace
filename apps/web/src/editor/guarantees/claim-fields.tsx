import { type Claim, describeGuard, type Guarantee, OUTCOMES, stepName } from '@signalbox/graph';
import { type ReactNode, useMemo } from 'react';
import { blankCheck } from '../../flow-ui/conditions/kinds.ts';
import { ValueCheckEditor } from '../../flow-ui/conditions/value-check-editor.tsx';
import { Editable } from '../../flow-ui/flows/editable.tsx';
import { useSession, useSessionState } from '../../session/context.ts';
import { focusAfterClick } from '../../session/focus.ts';
import { Field } from '../../ui/field.tsx';
import { Select } from '../../ui/select.tsx';
import { Checkbox } from '../../ui/toggles.tsx';
import { useCalledSteps } from './called-steps.ts';
import { guardsFor } from './drafts.ts';
import { rewordGuarantee } from './edits.ts';
import { type Choice, IdList } from './id-list.tsx';

const OUTCOME_WORDS = { approve: 'Approve', deny: 'Deny', review: 'Review: a person is asked, whatever they decide' };

type Change = (fields: Partial<Guarantee>) => void;

/** The pickers of one claim, in the order of its sentence. */
export function ClaimFields({ id, claim }: { id: string; claim: Claim }): ReactNode {
  const session = useSession();
  const steps = useSessionState(({ flow }) => flow.steps);
  const called = useCalledSteps();
  const choices = useMemo(
    () => [...steps.map((step) => ({ value: step.id, label: stepName(step) })), ...called],
    [steps, called],
  );
  const change: Change = (fields) => rewordGuarantee(session, id, (now) => ({ ...now, ...fields }));
  if (claim.kind === 'guarded') return <Guarded {...{ id, claim, choices, called, change }} />;
  return (
    <Editable>
      {claim.kind === 'once' && <StepPicker id={claim.step} choices={choices} onChange={(once) => change({ once })} />}
      {(claim.kind === 'always' || claim.kind === 'never') && (
        <IdList
          label={claim.kind === 'always' ? 'Every run reaches' : 'No run reaches'}
          joiner={claim.kind === 'always' ? 'or' : 'and'}
          ids={claim.steps}
          choices={choices}
          onChange={(ids) => change({ [claim.kind]: ids })}
        />
      )}
      {claim.kind === 'outcome' && (
        <fieldset className="flex flex-col gap-1.5">
          <legend className="mb-1.5 font-medium text-xs">The outcome is always one of</legend>
          {OUTCOMES.map((outcome) => {
            const isOn = claim.outcomes.includes(outcome);
            const toggled = OUTCOMES.filter((it) => (it === outcome ? !isOn : claim.outcomes.includes(it)));
            return (
              <Checkbox
                key={outcome}
                label={OUTCOME_WORDS[outcome]}
                checked={isOn}
                disabled={toggled.length === 0}
                onChange={() => change({ outcome: toggled })}
              />
            );
          })}
        </fieldset>
      )}
    </Editable>
  );
}

interface GuardedProps {
  id: string;
  claim: Extract<Claim, { kind: 'guarded' }>;
  choices: Choice[];
  called: Choice[];
  change: Change;
}

function Guarded({ id, claim: { step, after, requires }, choices, called, change }: GuardedProps): ReactNode {
  const session = useSession();
  const shape = useSessionState((state) => state.shape);
  const guards = useMemo(
    () => guardsFor(shape, shape.node(step)).map((value) => ({ value, label: describeGuard(value, shape.flow) })),
    [shape, step],
  );
  const require = (isOn: boolean): void => {
    change({ requires: isOn ? blankCheck(session) : undefined });
    if (isOn) focusAfterClick(session, id, ['requires']);
  };
  return (
    <>
      <Editable>
        <StepPicker id={step} choices={choices} onChange={(chosen) => change({ step: chosen })} />
        <IdList
          label="Runs only after"
          joiner="or"
          ids={after}
          choices={[...guards, ...called]}
          mayBeEmpty={requires !== undefined}
          onChange={(ids) => change({ after: ids.length > 0 ? ids : undefined })}
        />
        <Checkbox
          label={`${after.length > 0 ? 'Or' : 'Only'} if a check is true as it starts`}
          checked={requires !== undefined}
          disabled={after.length === 0}
          onChange={require}
        />
      </Editable>
      {requires && <ValueCheckEditor address={{ id, place: ['requires'] }} check={requires} />}
    </>
  );
}

interface StepPickerProps {
  id: string;
  choices: Choice[];
  onChange: (id: string) => void;
}

function StepPicker({ id, choices, onChange }: StepPickerProps): ReactNode {
  const isMissing = !choices.some(({ value }) => value === id);
  return (
    <Field label="Step">
      <Select
        value={id}
        options={isMissing ? [{ value: id, label: `“${id}” (missing)` }, ...choices] : choices}
        onChange={onChange}
      />
    </Field>
  );
}
