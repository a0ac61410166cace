import { emptyFlow, type Flow } from '@signalbox/graph';
import { useMutation, useQuery } from '@tanstack/react-query';
import { useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Field } from '../../ui/field.tsx';
import { Input } from '../../ui/input.tsx';
import { Section } from '../../ui/section.tsx';
import { Loaded } from '../../ui/states.tsx';
import { FlowPicture } from './flow-picture.tsx';

export function NewFlowDialog({ folderId, onClose }: { folderId?: string; onClose: () => void }): ReactNode {
  const navigate = useNavigate();
  const templates = useQuery({ queryKey: ['templates'], queryFn: () => api.get('/templates') });
  const create = useMutation({
    mutationFn: (document: Flow) => api.post('/flows', { body: { document, folderId } }),
    onSuccess: async ({ id }) => {
      // So that Back leads to the list, and not to this dialog.
      await navigate({ to: '/flows', search: { folder: folderId }, replace: true });
      await navigate({ to: '/flows/$flowId', params: { flowId: id } });
    },
  });
  const createEmpty = (form: FormData): void =>
    create.mutate(emptyFlow(String(form.get('name')).trim() || 'Untitled flow'));
  return (
    <Dialog size="lg" title="New flow" onClose={onClose} onSubmit={createEmpty} className="gap-5">
      <div className="flex items-end gap-2">
        <Field label="Name" className="flex-1">
          <Input name="name" placeholder="Untitled flow" maxLength={200} />
        </Field>
        <Button type="submit" variant="primary" busy={create.isPending}>
          Create empty flow
        </Button>
      </div>
      <Section
        title="Or start from an example"
        description="Each comes with scripts that play its branches, so it runs with no model key."
      >
        <Loaded query={templates}>
          {({ templates }) => (
            <div className="grid gap-3 sm:grid-cols-3">
              {templates.map(({ slug, document }) => (
                <button
                  key={slug}
                  type="button"
                  disabled={create.isPending}
                  onClick={() => create.mutate(document)}
                  className="flex flex-col overflow-hidden rounded-lg border bg-surface pb-2.5 text-left hover:border-wire"
                >
                  <FlowPicture flow={document} />
                  <span className="px-3 pt-2 font-medium">{document.name}</span>
                  <span className="line-clamp-2 px-3 text-muted text-xs">{document.description}</span>
                </button>
              ))}
            </div>
          )}
        </Loaded>
      </Section>
    </Dialog>
  );
}
