import { type Change, diffFlows, type Flow } from '@signalbox/graph';
import { type ReactNode, useMemo, useState } from 'react';
import { FlowCanvas } from '../canvas/flow-canvas.tsx';
import { Badge } from '../ui/badge.tsx';
import { cn } from '../ui/cn.ts';
import { Section } from '../ui/section.tsx';
import type { Tone } from '../ui/tones.ts';
import { CHANGE_WORDS, lightingOfChanges, withRemoved } from './diff-picture.ts';

const TONES: Record<Change['kind'], Tone> = { added: 'passed', removed: 'failed', changed: 'accent' };
const FIRST_CHANGES = 6;

interface DiffViewProps {
  /** Absent for a first publication. */
  before?: Flow;
  after: Flow;
  header: ReactNode;
  footer?: ReactNode;
  /** More sections, which may point at the canvas. */
  children?: (select: (id: string) => void) => ReactNode;
}

/** What changed between two versions, on the canvas and in words. */
export function DiffView({ before, after, header, footer, children }: DiffViewProps): ReactNode {
  const [selected, select] = useState<string>();
  const { changes, flow, lighting } = useMemo(() => {
    const changes = before && diffFlows(before, after);
    return {
      changes,
      flow: before ? withRemoved(before, after) : after,
      lighting: changes && lightingOfChanges(changes),
    };
  }, [before, after]);
  return (
    <div className="flex min-h-0 flex-1">
      <div className="flex min-w-0 flex-1 flex-col">
        <div className="flex h-11 shrink-0 items-center gap-2 border-b bg-surface px-2">{header}</div>
        <div className="min-h-0 flex-1">
          <FlowCanvas flow={flow} lighting={lighting} selected={selected} onSelect={select} />
        </div>
      </div>
      <div className="flex w-120 shrink-0 flex-col border-l bg-surface">
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard */}
        <div
          tabIndex={0}
          className="relative min-h-0 flex-1 divide-y overflow-y-auto -outline-offset-2 *:gap-2 *:px-4 *:py-3"
        >
          <Section title="What changed">
            {changes ? (
              <Changes changes={changes} selected={selected} onSelect={select} short={children !== undefined} />
            ) : (
              <p className="text-muted">No version is live, so all of this is new.</p>
            )}
          </Section>
          {children?.(select)}
        </div>
        {footer}
      </div>
    </div>
  );
}

interface ChangesProps {
  changes: Change[];
  selected?: string;
  onSelect: (id: string) => void;
  /** Leaves room for the sections below. */
  short: boolean;
}

function Changes({ changes, selected, onSelect, short }: ChangesProps): ReactNode {
  const [all, setAll] = useState(!short || changes.length <= FIRST_CHANGES + 1);
  if (changes.length === 0)
    return <p className="text-muted">Nothing that a run would notice. Moving a step is no change.</p>;
  const isSelected = ({ at }: Change): boolean => at !== undefined && at === selected;
  return (
    <>
      <ul className="-mx-2">
        {changes.map((change, place) => {
          const { kind, at, text } = change;
          const Row = at === undefined ? 'div' : 'button';
          return (
            (all || place < FIRST_CHANGES || isSelected(change)) && (
              // biome-ignore lint/suspicious/noArrayIndexKey: the list never changes, and two sentences can be the same
              <li key={place}>
                <Row
                  {...(at !== undefined && { type: 'button', onClick: () => onSelect(at) })}
                  className={cn(
                    'flex w-full gap-2 rounded-md px-2 py-1 text-left',
                    at && 'hover:bg-hover',
                    isSelected(change) && 'bg-accent-soft',
                  )}
                >
                  <Badge aria-hidden tone={TONES[kind]} className="w-16 justify-center">
                    {CHANGE_WORDS[kind]}
                  </Badge>
                  <span className="wrap-anywhere min-w-0">{text}</span>
                </Row>
              </li>
            )
          );
        })}
      </ul>
      {!all && (
        <button type="button" className="link self-start text-xs" onClick={() => setAll(true)}>
          Show all {changes.length} changes
        </button>
      )}
    </>
  );
}
