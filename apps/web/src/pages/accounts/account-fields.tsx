import { PASSWORD_LENGTH } from '@signalbox/contracts/accounts';
import type { ReactNode } from 'react';
import { Field } from '../../ui/field.tsx';
import { Input } from '../../ui/input.tsx';

export function NameField(): ReactNode {
  return (
    <Field label="Name">
      <Input name="name" autoComplete="name" required autoFocus />
    </Field>
  );
}

export function EmailField({ autoFocus }: { autoFocus?: boolean }): ReactNode {
  return (
    <Field label="E-mail">
      <Input name="email" type="email" autoComplete="username" required autoFocus={autoFocus} />
    </Field>
  );
}

export function OwnPasswordField({ autoFocus }: { autoFocus?: boolean }): ReactNode {
  return (
    <Field label="Password">
      <Input name="password" type="password" autoComplete="current-password" required autoFocus={autoFocus} />
    </Field>
  );
}

export function CodeField({
  hint = 'Six digits from your authenticator app, or a backup code.',
}: {
  hint?: string;
}): ReactNode {
  return (
    <Field label="Code" hint={hint}>
      <Input name="code" autoComplete="one-time-code" autoCapitalize="off" spellCheck={false} required autoFocus />
    </Field>
  );
}

export function NewPasswordField({ label = 'Password' }: { label?: string }): ReactNode {
  const { min, max } = PASSWORD_LENGTH;
  return (
    <Field label={label} hint={`At least ${min} characters.`}>
      <Input name="password" type="password" autoComplete="new-password" required minLength={min} maxLength={max} />
    </Field>
  );
}
