import { createFileRoute } from '@tanstack/react-router';
import { GatewayPage } from '../../gateway/gateway-page.tsx';

export const Route = createFileRoute('/_app/gateway')({ component: GatewayPage });
