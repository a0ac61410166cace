import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { Composer } from '../../flow-ui/chat/composer.tsx';
import { useSendMessage } from '../../flow-ui/chat/use-send-message.ts';

/** Speaks as the user in a preview. */
export function MessageBox({ runId, awaited = true }: { runId: string; awaited?: boolean }): ReactNode {
  const send = useSendMessage(runId, ({ text, key }) =>
    api.post('/runs/:runId/messages', { params: { runId }, body: { text }, idempotencyKey: key }),
  );
  return <Composer onSend={send.mutateAsync} takesLostFocus={awaited} className="border-t p-2" />;
}
