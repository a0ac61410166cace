import { createFileRoute } from '@tanstack/react-router';
import { BasePage } from '../../../pages/knowledge/base-page.tsx';

export const Route = createFileRoute('/_app/knowledge/$slug')({
  component: BasePage,
  remountDeps: ({ params }) => params,
});
