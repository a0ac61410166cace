import { compileCheck, readsOf, treeOf, type ValueCheck } from '@signalbox/conditions';
import { isPolicy } from '@signalbox/graph';
import { FlaskConical, RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSession, useSessionState } from '../../../session/context.ts';
import { Button, IconButton } from '../../../ui/button.tsx';
import { openTestRequest } from '../../runs/test-request.ts';
import type { Readable } from '../values/readables.ts';
import { SampleFields } from './sample-fields.tsx';
import type { Trial } from './use-trial.ts';
import { VerdictLine } from './verdict-line.tsx';

const CAPTIONS: Record<Trial['basis'], string> = {
  request: 'With the test request',
  preview: "With the latest preview's values",
  data: 'With the values under Data',
  samples: 'With your sample values',
  nothing: 'Type sample values, or run a preview, to see the verdict',
};

interface LiveVerdictProps {
  check: ValueCheck;
  trial: Trial;
  readables: Readable[];
}

/** What the check would decide, and the values that it reads, each of which can be typed over. */
export function LiveVerdict({ check, trial, readables }: LiveVerdictProps): ReactNode {
  const session = useSession();
  const inPolicy = useSessionState(({ flow }) => isPolicy(flow));
  const reads = readsOf(check);
  const parses = treeOf(check) !== undefined;
  if (reads.length === 0 && !parses) return null;
  const { basis, scope, reached } = trial;
  if (inPolicy && basis === 'nothing') {
    return (
      <Button size="sm" icon={FlaskConical} className="self-start" onClick={() => openTestRequest(session)}>
        Try it on a request
      </Button>
    );
  }
  const decided = parses && (basis !== 'nothing' || reads.length === 0);
  return (
    <section aria-label="Verdict" className="flex flex-col gap-2 rounded-lg border bg-sunken p-2.5">
      <div className="flex h-4 items-center justify-between gap-2 text-faint text-xs">
        {CAPTIONS[basis]}
        {basis === 'request' && !reached && ', which does not get this far'}
        {basis === 'samples' && <IconButton icon={RotateCcw} label="Clear the samples" onClick={trial.clearSamples} />}
      </div>
      <div role="status" className="empty:hidden">
        {decided && <VerdictLine {...compileCheck(check).decide(scope)} />}
      </div>
      {basis !== 'request' && <SampleFields reads={reads} trial={trial} readables={readables} />}
    </section>
  );
}
