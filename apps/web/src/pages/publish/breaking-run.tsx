import type { ProvedGuarantee } from '@signalbox/contracts/guarantees';
import { compileFlow, runScriptInSlices, toTheEnd } from '@signalbox/engine';
import type { Flow } from '@signalbox/graph';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useId } from 'react';
import { calledFlowsOf } from '../../api/called-flows.ts';
import { versionQuery } from '../../api/flows.ts';
import { runCode } from '../../flow-ui/runs/run-code.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Loaded } from '../../ui/states.tsx';
import { Side } from './side-by-side.tsx';

export interface Breaking {
  /** The version whose guarantee it is: the candidate, or a published flow that calls it. */
  of: { id: string; version: number };
  guarantee: ProvedGuarantee;
}

interface BreakingRunProps extends Breaking {
  candidate: { slug: string; document: Flow };
  onClose(): void;
}

/** The run that breaks a guarantee, as it would go with the candidate published. */
export function BreakingRun({ of, guarantee, candidate, onClose }: BreakingRunProps): ReactNode {
  const played = useQuery({
    queryKey: ['breaking-run', useId()],
    gcTime: 0,
    async queryFn({ client }) {
      const { document: flow } = await client.fetchQuery(versionQuery(of.id, of.version));
      const called = new Map([...(await calledFlowsOf(flow, 0)), ...(await calledFlowsOf(candidate.document, 0))]);
      called.set(candidate.slug, candidate.document);
      const compiled = compileFlow(flow, (slug) => called.get(slug));
      const events = await toTheEnd(runScriptInSlices(compiled, guarantee.witness ?? {}, runCode));
      return { version: of.version, flow, events };
    },
  });
  return (
    <Dialog title={guarantee.name} description={guarantee.reason} size="xl" onClose={onClose} className="h-[70vh] pb-3">
      <Loaded query={played}>{(side) => <Side title="A run that breaks it" side={side} at={null} />}</Loaded>
    </Dialog>
  );
}
