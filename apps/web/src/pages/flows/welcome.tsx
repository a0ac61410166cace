import type { FlowSummary } from '@signalbox/contracts/flows';
import { useMutation } from '@tanstack/react-query';
import { Link, useNavigate } from '@tanstack/react-router';
import { BookOpen, Play, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import { api } from '../../api/client.ts';
import { Button, buttonClass, IconButton } from '../../ui/button.tsx';
import { Logo } from '../../ui/logo.tsx';

const EXAMPLE = 'contract-risk';

const useWelcome = create<{ dismissed: boolean }>()(
  persist((): { dismissed: boolean } => ({ dismissed: false }), { name: 'signalbox.welcome' }),
);

/** Starts a rehearsal from the flow's first script, for its editor to show. */
async function rehearse(flowId: string): Promise<string> {
  const { draft } = await api.get('/flows/:id', { params: { id: flowId } });
  const [script] = draft.tests ?? [];
  const run = await api.post('/flows/:id/previews', {
    params: { id: flowId },
    body: {
      mode: 'rehearsal',
      flow: draft,
      input: script?.input,
      script,
    },
  });
  return run.id;
}

/** One click from the first screen to a lit path. It stays until it is dismissed or the example is deleted. */
export function Welcome({ flows }: { flows: FlowSummary[] }): ReactNode {
  const dismissed = useWelcome((state) => state.dismissed);
  const navigate = useNavigate();
  const watch = useMutation({
    mutationFn: rehearse,
    onSuccess: (preview, flowId) => navigate({ to: '/flows/$flowId', params: { flowId }, search: { preview } }),
  });
  const example = flows.find(({ slug }) => slug === EXAMPLE);
  if (dismissed || !example) return null;
  return (
    <section
      aria-label="Welcome"
      className="flex flex-wrap items-center gap-x-4 gap-y-3 rounded-lg border bg-surface p-4 shadow-card"
    >
      <Logo size={36} />
      <div className="min-w-56 flex-1">
        <h2 className="font-semibold">See a flow decide</h2>
        <p className="text-muted">One branch runs and two are skipped, each with its reason. No model key needed.</p>
      </div>
      <div className="flex flex-wrap items-center gap-2">
        <Button
          icon={Play}
          busy={watch.isPending}
          onClick={() => watch.mutate(example.id)}
          className="border-transparent bg-accent text-inverse hover:bg-accent/90"
        >
          Watch it run
        </Button>
        <Link to="/manual/$page" params={{ page: 'first-flow' }} className={buttonClass()}>
          <BookOpen aria-hidden size={14} /> Build your own
        </Link>
        <IconButton icon={X} label="Dismiss" onClick={() => useWelcome.setState({ dismissed: true })} />
      </div>
    </section>
  );
}
