import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { UserPage } from '../../../pages/users/user-page.tsx';
import { UsersPage } from '../../../pages/users/users-page.tsx';

export const Route = createFileRoute('/_app/users')({
  validateSearch: ({ id }): { id?: string } => ({ id: id === undefined ? undefined : String(id) }),
  component: Users,
});

function Users(): ReactNode {
  const { id } = Route.useSearch();
  return id ? <UserPage key={id} id={id} /> : <UsersPage />;
}
