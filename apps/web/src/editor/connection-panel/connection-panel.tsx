import { type Connection, converses, type FlowShape, stepName } from '@signalbox/graph';
import { type ReactNode, useCallback } from 'react';
import { isHandOff, nameOfPair } from '../../flow-ui/scene/wires.ts';
import { useSession, useSessionState } from '../../session/context.ts';
import { goTo } from '../../session/focus.ts';
import { closePanel } from '../../session/panes.ts';
import { Panel } from '../../ui/panel.tsx';
import { Footer } from './footer.tsx';
import { HandOffs } from './hand-offs.tsx';
import { Anchors } from './parts/anchors.tsx';
import { ConnectionProblems } from './parts/connection-problems.tsx';
import type { Ends } from './parts/ends.ts';
import { ForwardPath } from './paths/forward-path.tsx';
import { PathTabs } from './paths/path-tabs.tsx';

export function ConnectionPanel({ id }: { id: string }): ReactNode {
  const session = useSession();
  const flow = useSessionState((state) => state.flow);
  const shape = useSessionState((state) => state.shape);
  const close = useCallback(() => closePanel(session), [session]);
  const connection = flow.connections?.find((it) => it.id === id);
  if (!connection) return null;
  const [source, target] = [shape.node(connection.from), shape.node(connection.to)?.step];
  const arrow = isHandOff(shape, connection) ? '↔' : '→';
  const title = (
    <>
      <EndName shape={shape} id={connection.from} /> <span className="font-normal text-faint">{arrow}</span>{' '}
      <EndName shape={shape} id={connection.to} />
    </>
  );
  const footer = <Footer connection={connection} name={nameOfPair(shape, connection, arrow)} />;
  return (
    <Panel label="Connection" title={title} footer={footer} onClose={close}>
      {source && target && <Body connection={connection} source={source} target={target} />}
      <Anchors id={id} from={connection.from} to={connection.to} anchors={connection.anchors} />
      <ConnectionProblems connection={connection} />
    </Panel>
  );
}

function Body(ends: Ends): ReactNode {
  const shape = useSessionState((state) => state.shape);
  if (isHandOff(shape, ends.connection)) return <HandOffs {...ends} />;
  return hasTwoPaths(shape, ends.connection) ? <PathTabs {...ends} /> : <ForwardPath {...ends} />;
}

/** Backward paths belong to conversations, but one that came in a file is shown wherever it is. */
function hasTwoPaths(shape: FlowShape, { back }: Connection): boolean {
  return back !== undefined || shape.nodes.some(({ step }) => converses(step));
}

function EndName({ shape, id }: { shape: FlowShape; id: string }): ReactNode {
  const session = useSession();
  const step = shape.node(id)?.step;
  if (!step) return <span className="truncate text-failed">{id}</span>;
  return (
    <button
      type="button"
      title="Open this step"
      className="truncate rounded-sm -outline-offset-2 hover:underline"
      onClick={() => goTo(session, { at: id })}
    >
      {stepName(step)}
    </button>
  );
}
