import type { ReviewStage } from '@signalbox/graph';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { peopleQuery } from '../../../../api/people.ts';
import { ListInput } from '../../../../flow-ui/conditions/rules/list-input.tsx';
import { NumberField } from '../../../../flow-ui/conditions/values/number-field.tsx';
import { change, type FieldAddress, inside, typeInto } from '../../../../flow-ui/problems/field-address.ts';
import { useSession } from '../../../../session/context.ts';
import { Field } from '../../../../ui/field.tsx';
import { Input } from '../../../../ui/input.tsx';
import { readReviewers } from './read-reviewers.ts';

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
  const people = useQuery(peopleQuery).data?.people;
  const strangers = people ? reviewers.filter((it) => !people.some(({ email }) => email === it.toLowerCase())) : [];
  const set = (value: string[]): void => change(session, 'Change the reviewers', inside(address, 'reviewers'), value);
  const unknown = strangers.length > 0 && (
    <span className="wrap-anywhere text-undecided">
      No account here for {strangers.join(', ')}. Invite them, or they can’t decide.
    </span>
  );
  return (
    <>
      <Field label="Reviewers" hint={unknown || (reviewers.length === 0 && 'With nobody named, the admins are asked.')}>
        <ListInput
          label="Reviewers"
          placeholder="Add by name or e-mail address"
          items={reviewers}
          options={(people ?? []).map(({ name, email }) => ({ value: email, label: name, hint: email }))}
          read={(line) => readReviewers(line, people ?? [])}
          onAdd={(added) => set([...reviewers, ...added])}
          onRemove={(at) => set(reviewers.toSpliced(at, 1))}
        />
      </Field>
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
