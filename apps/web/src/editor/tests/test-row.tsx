import type { FlowTest } from '@signalbox/graph';
import { Check, CircleCheck, CircleX, LoaderCircle, Pencil, Play, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Names } from '../../flow-ui/feed/names.ts';
import { playScript } from '../../flow-ui/runs/playback.ts';
import { useSession } from '../../session/context.ts';
import { goTo } from '../../session/focus.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { useRowCommands } from '../../ui/commands/commands.ts';
import { changeTest } from './change-test.ts';
import type { CheckedTest } from './run-suite.ts';
import { TestFailure } from './test-failure.tsx';

const LONGEST_PATH = 30;

interface TestRowProps {
  test: FlowTest;
  /** Absent until the test has run. */
  result?: CheckedTest;
  /** The flow has been edited since the result. */
  stale: boolean;
  names: Names;
  onEdit: () => void;
}

export function TestRow({ test, result, stale, names, onEdit }: TestRowProps): ReactNode {
  const session = useSession();
  const accepted = result?.accepted;
  const accept = (): void => changeTest(session, 'Accept the new path', test, { ...test, expect: accepted });
  const actions = [
    { icon: Play, label: 'Play on the canvas', run: () => playScript(session, test, test.name) },
    { icon: Pencil, label: 'Edit the test', run: onEdit },
    { icon: Trash2, label: 'Delete the test', run: () => changeTest(session, 'Delete a test', test, undefined) },
  ];
  useRowCommands({ group: 'Each test', detail: test.name }, [
    { icon: Check, label: 'Accept new path', offered: accepted !== undefined && !stale, run: accept },
    ...actions,
  ]);
  return (
    <li aria-label={test.name} className="border-b px-3 py-1">
      <div className="flex items-center gap-2">
        <Mark result={result} />
        <span title={test.name} className="max-w-3/5 shrink-0 truncate font-medium">
          {test.name}
        </span>
        <span className="min-w-0 flex-1 truncate text-faint text-xs">
          {result?.ran.slice(0, LONGEST_PATH).map(names.of).join(' → ')}
        </span>
        {accepted && (
          <Button size="sm" disabled={stale} onClick={accept}>
            Accept new path
          </Button>
        )}
        <div className="flex">
          {actions.map(({ icon, label, run }) => (
            <IconButton key={label} icon={icon} label={label} onClick={run} />
          ))}
        </div>
      </div>
      {result && !result.passed && (
        <div className="pb-1 pl-5.5">
          <TestFailure result={result} names={names} onSelect={(at) => goTo(session, { at })} />
        </div>
      )}
    </li>
  );
}

function Mark({ result }: { result?: CheckedTest }): ReactNode {
  if (!result) return <LoaderCircle role="img" aria-label="Running" size={14} className="animate-spin text-faint" />;
  if (result.passed) return <CircleCheck role="img" aria-label="Passes" size={14} className="text-passed" />;
  return <CircleX role="img" aria-label="Fails" size={14} className="text-failed" />;
}
