import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { peopleQuery } from '../../../../api/people.ts';
import { ListInput } from '../../../../flow-ui/conditions/rules/list-input.tsx';
import { Field } from '../../../../ui/field.tsx';
import { readReviewers } from './read-reviewers.ts';

interface PeopleFieldProps {
  label: string;
  /** What someone with no account can't do, such as `decide`. */
  task: string;
  /** E-mail addresses. */
  value: string[];
  onChange: (addresses: string[]) => void;
}

export function PeopleField({ label, task, value, onChange }: PeopleFieldProps): ReactNode {
  const people = useQuery(peopleQuery).data?.people;
  const strangers = people ? value.filter((it) => !people.some(({ email }) => email === it.toLowerCase())) : [];
  const unknown = strangers.length > 0 && (
    <span className="wrap-anywhere text-undecided">
      No account here for {strangers.join(', ')}. Invite them, or they can’t {task}.
    </span>
  );
  return (
    <Field label={label} hint={unknown || (value.length === 0 && 'With nobody named, the admins are asked.')}>
      <ListInput
        label={label}
        placeholder="Add by name or e-mail address"
        items={value}
        options={(people ?? []).map(({ name, email }) => ({ value: email, label: name, hint: email }))}
        read={(line) => readReviewers(line, people ?? [])}
        onAdd={(added) => onChange([...value, ...added])}
        onRemove={(at) => onChange(value.toSpliced(at, 1))}
      />
    </Field>
  );
}
