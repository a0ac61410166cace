import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import type { BodyOf } from '../../api/routes.ts';
import { Field } from '../../ui/field.tsx';
import { Input } from '../../ui/input.tsx';
import { EmailField } from './account-fields.tsx';
import { AccountForm } from './account-form.tsx';

export function SignIn(): ReactNode {
  return (
    <AccountForm
      title="Sign in"
      description="Welcome back."
      action="Sign in"
      onSubmit={(body: BodyOf<'POST /session'>) => api.post('/session', { body })}
      footnote="No account yet? Ask an admin for an invitation link."
    >
      <EmailField autoFocus />
      <Field label="Password">
        <Input name="password" type="password" autoComplete="current-password" required />
      </Field>
    </AccountForm>
  );
}
