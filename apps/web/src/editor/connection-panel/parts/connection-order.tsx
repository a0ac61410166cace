import { describeCondition } from '@signalbox/conditions';
import {
  type Connection,
  connectionsOut,
  definitionOf,
  type FlowShape,
  type StepNode,
  stepName,
} from '@signalbox/graph';
import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSession, useSessionState } from '../../../session/context.ts';
import { goTo } from '../../../session/focus.ts';
import { moveOnInPanel } from '../../../session/panel-mark.ts';
import { cn } from '../../../ui/cn.ts';
import { DROP_TARGET, Grip, useDragging } from '../../../ui/reordering.tsx';

interface ConnectionOrderProps {
  source: StepNode;
  /** The connection whose panel this is in. Alone, it has no order to show. */
  current?: string;
}

/** The connections among which a step takes the first to pass, in an order that can be changed. */
export function ConnectionOrder({ source, current }: ConnectionOrderProps): ReactNode {
  const session = useSession();
  const { shape, readOnly, problems } = useSessionState((state) => state);

  const takesFirst = ['first', 'one'].includes(definitionOf(source.step).leaves);
  const siblings = takesFirst
    ? connectionsOut(source).filter(({ exit }) => exit !== 'otherwise')
    : rivalsOf(shape, source, current);
  const move = (from: number, slot: number): void => {
    const id = siblings[from]?.id;
    if (id !== undefined && slot >= 0 && slot <= siblings.length && slot !== from && slot !== from + 1) {
      // The list need not be in document order, so a sibling moves down by having those that it passes put before it.
      const moves =
        takesFirst || slot < from
          ? [{ id, before: siblings[slot]?.id }]
          : siblings.slice(from + 1, slot).map((passed) => ({ id: passed.id, before: id }));
      session.apply('Reorder connections', () => moves.map((each) => ({ type: 'reorder', ...each })));
    }
  };
  const dragging = useDragging(move);
  if (siblings.length < (current === undefined ? 1 : 2)) return null;
  const nameOf = ({ to }: Connection): string => stepName(shape.node(to)?.step ?? source.step);
  return (
    <section aria-label="Order" className="flex flex-col gap-1.5">
      <p className="text-xs">
        <span className="font-medium">Order</span> <span className="text-faint">· the first that passes is taken</span>
      </p>
      {!takesFirst && (
        <p className="text-muted text-xs">
          These lead to different steps that speak, and a conversation goes one way. Always comes first, then value
          checks and questions, then Tool results.
        </p>
      )}
      <ol className="flex flex-col gap-1">
        {siblings.map((sibling, at) => {
          const problem = problems.find((it) => it.at === sibling.id && it.severity !== 'hint');
          return (
            <li key={sibling.id} aria-current={sibling.id === current}>
              <div
                className={cn(
                  'flex items-center gap-1.5 rounded-lg border px-1.5',
                  sibling.id === current && 'border-accent bg-accent-soft',
                  DROP_TARGET,
                )}
                {...dragging.targetFor(at, at + 1)}
              >
                {!readOnly && (
                  <Grip
                    of={nameOf(sibling)}
                    onStep={(direction) => move(at, direction > 0 ? at + 2 : at - 1)}
                    {...dragging.gripFor(at)}
                  />
                )}
                <span className="w-3 text-center text-faint text-xs tabular-nums">{at + 1}</span>
                <button
                  type="button"
                  className="min-w-0 flex-1 rounded py-1 text-left text-xs"
                  onClick={() => moveOnInPanel(session, () => goTo(session, { at: sibling.id }))}
                >
                  <span className="block truncate font-medium">{nameOf(sibling)}</span>{' '}
                  <span className="block truncate text-muted">
                    {sibling.when ? describeCondition(sibling.when) || 'No condition yet' : 'Always'}
                  </span>
                </button>
                {problem && (
                  <span
                    role="img"
                    aria-label={problem.message}
                    title={problem.message}
                    className={cn('px-1', problem.severity === 'error' ? 'text-failed' : 'text-undecided')}
                  >
                    <TriangleAlert aria-hidden size={14} />
                  </span>
                )}
              </div>
            </li>
          );
        })}
      </ol>
    </section>
  );
}

/** Where a step leaves by all that pass, the connection and those with which only one of the two is taken. */
function rivalsOf({ oneWay }: FlowShape, source: StepNode, current: string | undefined): Connection[] {
  const contested = oneWay.contestedAt(source);
  const place = contested.findIndex(({ connection }) => connection?.id === current);
  const own = contested[place];
  if (!own) return [];
  return contested
    .filter((link, at) => at === place || (at < place ? oneWay.silences(link, own) : oneWay.silences(own, link)))
    .flatMap(({ connection }) => connection ?? []);
}
