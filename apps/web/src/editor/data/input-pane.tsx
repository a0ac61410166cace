import { Failure, type Json, type Path, printShortPath, readPath, sameContent } from '@signalbox/conditions';
import { isPolicy, stepName } from '@signalbox/graph';
import { type ReactNode, useMemo } from 'react';
import type { FieldAddress } from '../../flow-ui/problems/field-address.ts';
import { pickingInto } from '../../flow-ui/step-data/field-target.ts';
import { useValuesAt } from '../../flow-ui/step-data/use-run-data.ts';
import type { ValuesSeen } from '../../flow-ui/step-data/values-at.ts';
import { ValueViewer } from '../../flow-ui/values/value-viewer.tsx';
import { useSession, useSessionState } from '../../session/context.ts';
import { DeclareButton } from './declare-button.tsx';
import { NothingHere, PaneFooter } from './pane-parts.tsx';

/** By its short spelling, nearest first. `previous` is left out where it only repeats another. */
function rootsOf({ scope }: ValuesSeen): Map<string, { path: Path; value: Json }> {
  const entryOf = (path: Path): { path: Path; value: Json }[] => {
    const value = readPath(scope, path);
    return value === undefined ? [] : [{ path, value: value instanceof Failure ? value.toJSON() : value }];
  };
  const named = [
    ...[...scope.stm.keys()].reverse().flatMap((key) => entryOf({ root: 'stm', keys: [key] })),
    ...(Object.keys(scope.input ?? {}).length > 0 ? entryOf({ root: 'input', keys: [] }) : []),
    ...entryOf({ root: 'request', keys: [] }),
  ];
  const previous = entryOf({ root: 'previous', keys: [] }).filter(({ value }) =>
    [{}, ...named.map((root) => root.value)].every((other) => !sameContent(other, value)),
  );
  return new Map([...named, ...previous].map((root) => [printShortPath(root.path), root]));
}

function noteOn({ work, reached }: ValuesSeen): string | undefined {
  const pinned = new Set(work.filter(({ origin }) => origin === 'pin').map(({ node }) => stepName(node.step)));
  if (pinned.size > 0) return `With the pin on ${[...pinned].join(', ')}.`;
  if (work.some(({ origin }) => origin === 'alone')) return 'With results of steps run alone.';
  return reached ? undefined : 'The run did not come this far.';
}

/** All that can be read at an address, to be dragged into its fields. */
export function InputPane({ address }: { address: FieldAddress }): ReactNode {
  const session = useSession();
  const readOnly = useSessionState((state) => state.readOnly);
  const inPolicy = useSessionState(({ flow }) => isPolicy(flow));
  const values = useValuesAt(address);
  const roots = useMemo(() => rootsOf(values), [values]);
  const value = useMemo(() => Object.fromEntries([...roots].map(([name, root]) => [name, root.value])), [roots]);
  const { input } = values.scope;
  const samples = useMemo(() => (input ? [input] : []), [input]);
  if (roots.size === 0)
    return (
      <NothingHere>
        {values.reached
          ? 'Nothing comes before this point.'
          : 'No values yet. Run a preview, or run or pin a step before this one.'}
      </NothingHere>
    );
  const picking = pickingInto(session, ([name, ...inside]) => {
    const { root, keys } = (roots.get(String(name)) as { path: Path }).path;
    return { root, keys: [...keys, ...inside] };
  });
  return (
    <>
      <ValueViewer label="Values to read" value={value} picking={readOnly ? undefined : picking} className="flex-1" />
      <PaneFooter note={noteOn(values) ?? (!readOnly && 'Drag a name into a field, or press Enter on it.')}>
        {!inPolicy && <DeclareButton samples={samples} />}
      </PaneFooter>
    </>
  );
}
