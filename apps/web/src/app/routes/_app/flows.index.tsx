import { createFileRoute } from '@tanstack/react-router';
import { flowSearchOf } from '../../../pages/flows/filters.ts';
import { FlowListPage } from '../../../pages/flows/flow-list-page.tsx';

export const Route = createFileRoute('/_app/flows/')({
  validateSearch: flowSearchOf,
  component: FlowListPage,
});
