import { counted } from '@signalbox/conditions';
import { type FlowTest, writeYaml } from '@signalbox/graph';
import type { GeneratedTests } from '@signalbox/lint/proofs';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useId, useState } from 'react';
import type { Names } from '../../flow-ui/feed/names.ts';
import { useSession } from '../../session/context.ts';
import { Callout } from '../../ui/callout.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { Loaded } from '../../ui/states.tsx';
import { Checkbox } from '../../ui/toggles.tsx';
import { generatedTestsOf } from './checker.ts';
import { keepTests } from './keep-test.ts';

export function GenerateDialog({ names, onClose }: { names: Names; onClose: () => void }): ReactNode {
  const session = useSession();
  const generated = useQuery({
    queryKey: ['generated-tests', useId()],
    queryFn: () => generatedTestsOf(session.state.flow),
    staleTime: Number.POSITIVE_INFINITY,
    gcTime: 0,
  });
  const [dropped, setDropped] = useState<FlowTest[]>([]);
  const kept = generated.data?.tests.filter((test) => !dropped.includes(test)) ?? [];
  return (
    <FormDialog
      title="Generate tests"
      description="Scripts for the connections that no test takes. Each expects what the flow does now, so check that this is what you meant."
      size="lg"
      onClose={onClose}
      onSubmit={() => {
        keepTests(session, kept);
        onClose();
      }}
      action={`Keep ${counted(kept.length, 'test')}`}
      disabled={kept.length === 0}
    >
      <Loaded query={generated}>
        {({ tests, unreached }) => (
          <>
            {unreached.length > 0 && <Unreached unreached={unreached} names={names} />}
            <ul aria-label="Generated tests" className="flex flex-col gap-3 empty:hidden">
              {[...tests.entries()].map(([place, test]) => (
                <li key={place}>
                  <Checkbox
                    label={<span className="font-medium">{test.name}</span>}
                    hint={(test.expect?.ran ?? test.expect?.visited)?.map(names.of).join(' → ')}
                    checked={!dropped.includes(test)}
                    onChange={(keep) => setDropped(keep ? dropped.filter((it) => it !== test) : [...dropped, test])}
                  />
                  <ScriptDetails test={test} open={tests.length <= 3} />
                </li>
              ))}
            </ul>
          </>
        )}
      </Loaded>
    </FormDialog>
  );
}

/** A long flow gives hundreds of long scripts, so each is written out only when it is opened. */
function ScriptDetails({ test, open }: { test: FlowTest; open: boolean }): ReactNode {
  const [shown, setShown] = useState(open);
  return (
    <details open={shown} onToggle={(event) => setShown(event.currentTarget.open)} className="ml-6 text-muted text-xs">
      <summary>Script</summary>
      {shown && (
        <pre className="wrap-anywhere mt-1 whitespace-pre-wrap rounded-md bg-sunken p-2">{writeYaml(test)}</pre>
      )}
    </details>
  );
}

function Unreached({ unreached, names }: Pick<GeneratedTests, 'unreached'> & { names: Names }): ReactNode {
  return (
    <Callout tone="undecided" title={`No script for ${counted(unreached.length, 'connection')}`}>
      <ul>
        {unreached.map(({ connection, reason }) => (
          <li key={connection}>
            {names.of(connection)}: <span className="text-muted">{reason}</span>
          </li>
        ))}
      </ul>
    </Callout>
  );
}
