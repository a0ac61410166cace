import { createFileRoute } from '@tanstack/react-router';
import { FlowListPage } from '../../flow-list/flow-list-page.tsx';

export const Route = createFileRoute('/_app/flows/')({ component: FlowListPage });
