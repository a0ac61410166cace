import { createFileRoute } from '@tanstack/react-router';
import { ApiKeysPage } from '../../../pages/api-keys/api-keys-page.tsx';

export const Route = createFileRoute('/_app/api-keys')({ component: ApiKeysPage });
