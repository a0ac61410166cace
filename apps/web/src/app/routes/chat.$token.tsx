import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { PublicChatPage } from '../../pages/public-chat/public-chat-page.tsx';

export const Route = createFileRoute('/chat/$token')({ component: PublicChatRoute });

function PublicChatRoute(): ReactNode {
  return <PublicChatPage token={Route.useParams().token} />;
}
