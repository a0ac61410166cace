import { counted } from '@signalbox/conditions';
import { canFail, DEFAULT_RETRY, definitionOf, RUN_LIMITS, retryOf, type Step } from '@signalbox/graph';
import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSession, useSessionState } from '../../session/context.ts';
import { Field } from '../../ui/field.tsx';
import { SettledInput } from '../../ui/settled-input.tsx';
import { Switch } from '../../ui/toggles.tsx';
import { ON_FAILURE_WORDS, OnFailureField } from '../fields/on-failure-field.tsx';
import { changeStep } from '../fields/step-edits.ts';

/** Retry and what a failure does, folded away under a line that sums them up. */
export function FailureOptions({ step }: { step: Step }): ReactNode {
  const session = useSession();
  const inherited = useSessionState(({ flow }) => flow.settings?.onFailure ?? 'continue');
  if (!canFail(step)) return null;
  const retry = retryOf(step);
  const ending = ON_FAILURE_WORDS[step.onFailure ?? inherited].toLowerCase();
  const attempts = retry && counted(retry.attempts ?? DEFAULT_RETRY.attempts, 'attempt');
  return (
    <details className="group border-t pt-3">
      <summary className="flex cursor-pointer items-center gap-1.5">
        <ChevronRight aria-hidden size={14} className="text-faint group-open:rotate-90" />
        <span className="font-semibold">If it fails</span>
        <span className="text-faint">{attempts ? `${attempts}, then ${ending}` : ending}</span>
      </summary>
      <div className="flex flex-col gap-3 pt-3">
        {definitionOf(step).retries && (
          <Switch
            label="Retry"
            hint="Not after a refusal that would come again, such as a 404, or a call that may have taken effect."
            checked={retry !== undefined}
            onChange={(isOn) => changeStep(session, step, ['retry'], isOn ? { ...DEFAULT_RETRY } : undefined)}
          />
        )}
        {retry && (
          <div className="grid grid-cols-2 gap-2">
            <RetryNumber step={step} name="attempts" />
            <RetryNumber step={step} name="delaySeconds" />
          </div>
        )}
        <OnFailureField
          label={retry ? 'After the last attempt' : 'After a failure'}
          value={step.onFailure}
          inherited={inherited}
          onChange={(value) => changeStep(session, step, ['onFailure'], value)}
        />
      </div>
    </details>
  );
}

const NUMBERS = {
  attempts: { label: 'Attempts', hint: 'The first included.', form: /^\d+$/, least: 1, most: RUN_LIMITS.attempts },
  delaySeconds: {
    label: 'Delay in seconds',
    hint: 'It doubles each time.',
    form: /^\d*\.?\d+$/,
    least: 0,
    most: RUN_LIMITS.retryDelaySeconds,
  },
};

function RetryNumber({ step, name }: { step: Step; name: keyof typeof NUMBERS }): ReactNode {
  const session = useSession();
  const { label, hint, form, least, most } = NUMBERS[name];
  const fits = (text: string): boolean => form.test(text) && Number(text) >= least && Number(text) <= most;
  return (
    <Field label={label} hint={hint}>
      <SettledInput
        inputMode="decimal"
        value={String(retryOf(step)?.[name] ?? DEFAULT_RETRY[name])}
        faultOf={(text) => (fits(text) ? undefined : `${label} must be from ${least} to ${most.toLocaleString('en')}.`)}
        onSettle={(text) => changeStep(session, step, ['retry', name], Number(text))}
      />
    </Field>
  );
}
