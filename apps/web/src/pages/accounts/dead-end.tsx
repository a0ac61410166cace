import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { buttonClass } from '../../ui/button.tsx';
import { AccountPage } from './account-page.tsx';

/** Says why a way in has led nowhere. */
export function DeadEnd({ title, description }: { title: string; description: string }): ReactNode {
  return (
    <AccountPage title={title} description={description}>
      <Link to="/" className={buttonClass()}>
        Back to sign-in
      </Link>
    </AccountPage>
  );
}
