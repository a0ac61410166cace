import type { ReviewStage } from '@signalbox/graph';
import type { ReactNode } from 'react';
import { NumberField } from '../../../../flow-ui/conditions/values/number-field.tsx';
import { change, type FieldAddress, inside, typeInto } from '../../../../flow-ui/problems/field-address.ts';
import { useSession } from '../../../../session/context.ts';
import { Field } from '../../../../ui/field.tsx';
import { Input } from '../../../../ui/input.tsx';
import { PeopleField } from './people-field.tsx';

interface StageFieldsProps {
  address: FieldAddress;
  stage: ReviewStage;
  isLast: boolean;
}

export function StageFields({
  address,
  stage: { reviewers = [], timeoutMinutes, slackChannel },
  isLast,
}: StageFieldsProps): ReactNode {
  const session = useSession();
  const set = (value: string[]): void => change(session, 'Change the reviewers', inside(address, 'reviewers'), value);
  return (
    <>
      <PeopleField label="Reviewers" task="decide" value={reviewers} onChange={set} />
      <NumberField
        label="Timeout in minutes"
        placeholder="Waits until someone decides"
        hint={timeoutMinutes === undefined && !isLast ? 'With no timeout, what follows is never reached.' : undefined}
        value={timeoutMinutes}
        faultOf={(minutes) => (minutes > 0 && Number.isFinite(minutes) ? undefined : 'Enter a number over 0.')}
        onChange={(minutes) => typeInto(session, 'Edit a timeout', inside(address, 'timeoutMinutes'), minutes)}
      />
      <details>
        <summary className="cursor-pointer truncate text-muted text-xs">
          {slackChannel ? `Tells ${slackChannel} in Slack` : 'Tell them in Slack'}
        </summary>
        <div className="mt-1.5">
          <Field label="Slack channel" hint="In place of the one for reviews in the Slack account, on the Tools page.">
            <Input
              placeholder="#approvals"
              value={slackChannel ?? ''}
              onChange={({ target }) =>
                typeInto(session, 'Edit a channel', inside(address, 'slackChannel'), target.value || undefined)
              }
            />
          </Field>
        </div>
      </details>
    </>
  );
}
