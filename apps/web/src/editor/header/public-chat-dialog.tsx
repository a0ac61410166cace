import type { PublicChat, SetPublicChat } from '@signalbox/contracts/chat';
import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { queryClient } from '../../api/query-client.ts';
import { useFlowSummary } from '../../flow-ui/flows/flow-summary.ts';
import { Callout } from '../../ui/callout.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Loaded } from '../../ui/states.tsx';
import { Tab, TabList, TabPanel, Tabs } from '../../ui/tabs.tsx';
import { Switch } from '../../ui/toggles.tsx';
import { ChatPreview } from '../public-chat/chat-preview.tsx';
import { PageFields } from '../public-chat/page-fields.tsx';
import { SiteFields } from '../public-chat/site-fields.tsx';

const PANEL = 'flex flex-col gap-4';

export function PublicChatDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { id, publishedVersion } = useFlowSummary();
  const queryKey = ['flow', id, 'public-chat'];
  const query = useQuery({ queryKey, queryFn: () => api.get('/flows/:id/public-chat', { params: { id } }) });
  const { mutate } = useMutation({
    mutationFn: (wanted: Partial<SetPublicChat>) => {
      const enabled = queryClient.getQueryData<PublicChat>(queryKey)?.enabled ?? false;
      return api.put('/flows/:id/public-chat', { params: { id }, body: { enabled, ...wanted } });
    },
    onSuccess: (changed) => queryClient.setQueryData(queryKey, changed),
    scope: { id: queryKey.join() },
  });
  return (
    <Dialog
      title="Public chat"
      description="Visitors talk to the published version, on a page of its own or in a bubble on your site."
      size="lg"
      onClose={onClose}
    >
      {publishedVersion === null && <Callout tone="undecided">The chat works once this flow is published.</Callout>}
      <Loaded query={query}>
        {(chat) => (
          <div className="grid gap-5 sm:grid-cols-[minmax(0,1fr)_20rem]">
            <div className="flex flex-col gap-2">
              <Switch
                label="Open to visitors"
                hint="Visitors see the messages and nothing else of the flow. Their messages are rate limited, and your models answer them."
                checked={chat.enabled}
                onChange={(enabled) => mutate({ enabled })}
              />
              <Tabs defaultValue="chat">
                <TabList className="mb-4">
                  <Tab value="chat">Chat</Tab>
                  <Tab value="site">On your site</Tab>
                </TabList>
                <TabPanel value="chat" className={PANEL}>
                  <PageFields chat={chat} onChange={mutate} />
                </TabPanel>
                <TabPanel value="site" className={PANEL}>
                  <SiteFields chat={chat} onChange={mutate} onNewSecret={query.refetch} />
                </TabPanel>
              </Tabs>
            </div>
            <ChatPreview chat={chat} />
          </div>
        )}
      </Loaded>
    </Dialog>
  );
}
