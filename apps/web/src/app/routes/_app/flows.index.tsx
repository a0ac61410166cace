import { createFileRoute } from '@tanstack/react-router';
import { FlowListPage } from '../../../pages/flows/flow-list-page.tsx';

export const Route = createFileRoute('/_app/flows/')({
  validateSearch: (search): { new?: true } => ({ new: search.new ? true : undefined }),
  component: FlowListPage,
});
