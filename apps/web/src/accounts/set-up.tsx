import type { ReactNode } from 'react';
import { EmailField, NameField, NewPasswordField } from './account-fields.tsx';
import { AccountForm } from './account-form.tsx';

export function SetUp(): ReactNode {
  return (
    <AccountForm
      title="Create the admin account"
      description="You are the first one here. You can invite the others afterwards."
      action="Create account"
      path="/setup"
      footnote="The account is stored in this installation and nowhere else."
    >
      <NameField />
      <EmailField />
      <NewPasswordField />
    </AccountForm>
  );
}
