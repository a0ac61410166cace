import { createFileRoute } from '@tanstack/react-router';
import { ReferencePage } from '../../../pages/api-keys/reference-page.tsx';

export const Route = createFileRoute('/_app/api-reference')({ component: ReferencePage });
