import { createFileRoute } from '@tanstack/react-router';
import { AuditPage } from '../../../pages/audit/audit-page.tsx';

export const Route = createFileRoute('/_app/audit')({ component: AuditPage });
