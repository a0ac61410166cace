import { isBackward, type Link } from '@signalbox/graph';
import type { EventOf } from '../events.ts';
import { type Way, wayAlong } from '../leaving/ways.ts';
import type { Execution } from '../machine/execution.ts';
import type { History } from './history.ts';
import { LogMismatchError } from './mismatch.ts';

type Move = EventOf<'moved'>;

export function isMoveAlong(execution: Execution, link: Link, move: Move): boolean {
  return isOfConnection(execution, link, move) && execution.frame.prefix + link.to.step.id === move.to;
}

/** The way that a logged move took. */
export function wayOf(execution: Execution, move: Move, history: History): Way {
  const { node, frame, waysBack, stm } = execution;
  const link = node.outgoing.find((each) => isMoveAlong(execution, each, move));
  const back = waysBack.find((each) => each.link === link);
  if (link && (back || !isBackward(link))) return { ...wayAlong(execution, link), back };

  // Where a backward path leads depends on the run, so the log's word for it is taken.
  const path = node.outgoing.find((each) => isBackward(each) && isOfConnection(execution, each, move));
  const to = frame.waits.shape.node(move.to.slice(frame.prefix.length));
  if (!path || !to) throw new LogMismatchError(execution.id, `went on to "${move.to}", and has no way there`);
  const returning = link ?? { ...path, to };
  return {
    ...wayAlong(execution, returning),
    back: { link: returning, stm, waysBack: history.waysBack.get(move.to) ?? [] },
  };
}

function isOfConnection({ frame }: Execution, { kind, connection }: Link, move: Move): boolean {
  return kind === move.by && (connection && frame.prefix + connection.id) === move.connection;
}
