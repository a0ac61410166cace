import { createFileRoute } from '@tanstack/react-router';
import { GatewayPage } from '../../../pages/gateway/gateway-page.tsx';

export const Route = createFileRoute('/_app/gateway')({ component: GatewayPage });
