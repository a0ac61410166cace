import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { uploadFile } from '../../api/files.ts';
import { Composer } from '../../flow-ui/chat/composer.tsx';
import { bodyOf, useSendMessage } from '../../flow-ui/chat/use-send-message.ts';
import { useSessionState } from '../../session/context.ts';

/** Speaks as the user in a preview. */
export function MessageBox({ runId, awaited = true }: { runId: string; awaited?: boolean }): ReactNode {
  const takesFile = useSessionState((state) => state.flow.settings?.attachments);
  const send = useSendMessage(runId, async (message) => {
    const body = await bodyOf(message, runId, uploadFile);
    return api.post('/runs/:runId/messages', { params: { runId }, body, idempotencyKey: message.key });
  });
  return <Composer onSend={send.mutateAsync} takesLostFocus={awaited} takesFile={takesFile} className="border-t p-2" />;
}
