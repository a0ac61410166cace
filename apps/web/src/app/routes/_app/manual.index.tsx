import { createFileRoute, redirect } from '@tanstack/react-router';

export const Route = createFileRoute('/_app/manual/')({
  beforeLoad: () => {
    throw redirect({ to: '/manual/$page', params: { page: 'first-flow' }, replace: true });
  },
});
