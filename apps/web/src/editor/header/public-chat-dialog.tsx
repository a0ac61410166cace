import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { queryClient } from '../../api/query-client.ts';
import { useFlowSummary } from '../../flow-ui/flows/flow-summary.ts';
import { Callout } from '../../ui/callout.tsx';
import { CopyField } from '../../ui/copy-field.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Field } from '../../ui/field.tsx';
import { SettledInput } from '../../ui/settled-input.tsx';
import { Loaded } from '../../ui/states.tsx';
import { Switch } from '../../ui/toggles.tsx';

export function PublicChatDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { id, publishedVersion } = useFlowSummary();
  const queryKey = ['flow', id, 'public-chat'];
  const chat = useQuery({ queryKey, queryFn: () => api.get('/flows/:id/public-chat', { params: { id } }) });
  const change = useMutation({
    mutationFn: (wanted: { enabled: boolean; title?: string; dailyLimit?: number }) =>
      api.put('/flows/:id/public-chat', { params: { id }, body: wanted }),
    onSuccess: (changed) => queryClient.setQueryData(queryKey, changed),
    scope: { id: queryKey.join() },
  });
  return (
    <Dialog
      title="Public chat"
      description="A page where anyone with the link can talk to the published version."
      onClose={onClose}
    >
      {publishedVersion === null && <Callout tone="undecided">The page works once this flow is published.</Callout>}
      <Loaded query={chat}>
        {({ enabled, title, token, dailyLimit, usedToday }) => (
          <>
            <Switch
              label="Public chat page"
              hint="Visitors see the messages and nothing else of the flow. Their messages are rate limited, and your models answer them."
              checked={enabled}
              onChange={(on) => change.mutate({ enabled: on })}
            />
            {enabled && token && (
              <>
                <Field label="Title that visitors see">
                  <SettledInput
                    value={title}
                    maxLength={200}
                    onSettle={(typed) => change.mutate({ enabled, title: typed })}
                  />
                </Field>
                <Field
                  label="Messages a day"
                  hint={`For all visitors together. ${usedToday.toLocaleString('en')} so far today, in UTC.`}
                >
                  <SettledInput
                    inputMode="numeric"
                    faultOf={(text) =>
                      /^[1-9]\d{0,8}$/.test(text) ? undefined : 'Give a whole number from 1, such as 500.'
                    }
                    className="w-28"
                    value={String(dailyLimit)}
                    onSettle={(typed) => change.mutate({ enabled, dailyLimit: Number(typed) })}
                  />
                </Field>
                <CopyField label="Link to the chat" value={`${location.origin}/chat/${token}`} />
              </>
            )}
          </>
        )}
      </Loaded>
    </Dialog>
  );
}
