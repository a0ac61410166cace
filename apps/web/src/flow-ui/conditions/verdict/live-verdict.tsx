import {
  compileCheck,
  Failure,
  type Path,
  printPath,
  readPath,
  readsOf,
  treeOf,
  type ValueCheck,
} from '@signalbox/conditions';
import { isPolicy } from '@signalbox/graph';
import { FlaskConical, RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSession, useSessionState } from '../../../session/context.ts';
import { Button, IconButton } from '../../../ui/button.tsx';
import { Combobox } from '../../../ui/combobox.tsx';
import { useTypedText } from '../../../ui/use-typed-text.ts';
import { openTestRequest } from '../../runs/test-request.ts';
import type { Readable } from '../values/readables.ts';
import { readTyped, showTyped } from '../values/typed-value.ts';
import type { Trial } from './use-trial.ts';
import { VerdictLine } from './verdict-line.tsx';

const CAPTIONS: Record<Trial['basis'], string> = {
  request: 'With the test request',
  preview: "With the latest preview's values",
  samples: 'With your sample values',
  nothing: 'Type sample values, or run a preview, to see the verdict',
};

const MOST_SAMPLES = 12;

interface LiveVerdictProps {
  check: ValueCheck;
  trial: Trial;
  readables: Readable[];
}

/** What the check would decide, and the values that it reads, each of which can be typed over. */
export function LiveVerdict({ check, trial, readables }: LiveVerdictProps): ReactNode {
  const session = useSession();
  const inPolicy = useSessionState(({ flow }) => isPolicy(flow));
  const paths = new Map(readsOf(check).map(({ path }) => [printPath(path), path]));
  const parses = treeOf(check) !== undefined;
  if (paths.size === 0 && !parses) return null;
  const { basis, scope, reached } = trial;
  if (inPolicy && basis === 'nothing') {
    return (
      <Button size="sm" icon={FlaskConical} className="self-start" onClick={() => openTestRequest(session)}>
        Try it on a request
      </Button>
    );
  }
  const decided = parses && (basis !== 'nothing' || paths.size === 0);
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
      {basis !== 'request' &&
        [...paths]
          .slice(0, MOST_SAMPLES)
          .map(([text, path]) => (
            <SampleField key={text} path={path} trial={trial} known={readables.find((it) => it.text === text)} />
          ))}
    </section>
  );
}

function SampleField({ path, trial, known }: { path: Path; trial: Trial; known?: Readable }): ReactNode {
  const met = readPath(trial.scope, path);
  const failed = met instanceof Failure;
  const draft = useTypedText(failed ? undefined : met, (value) => trial.setSample({ path, value }), {
    show: (value) => showTyped(value, known?.type),
    read: (text) => readTyped(text, known?.type),
  });
  const likely = known?.type === 'boolean' ? [true, false] : [...(known?.markers ?? []), ...(known?.options ?? [])];
  return (
    <div className="grid grid-cols-[2fr_3fr] items-center gap-2">
      <code title={printPath(path)} className="truncate text-muted text-xs">
        {printPath(path)}
      </code>
      <Combobox
        {...draft}
        aria-label={`Sample for ${printPath(path)}`}
        placeholder={failed ? 'its step failed' : 'missing'}
        options={likely.map((value) => ({ value: showTyped(value, known?.type) }))}
        className="h-7 text-xs"
      />
    </div>
  );
}
