import { type Change, diffFlows, type Flow } from '@signalbox/graph';
import { type LucideIcon, Minus, Pencil, Plus } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { FlowCanvas } from '../../flow-ui/drawing/flow-canvas.tsx';
import { cn } from '../../ui/cn.ts';
import { Section } from '../../ui/section.tsx';
import { lightingOfChanges, withRemoved } from './diff-picture.ts';

const LOOKS: Record<Change['kind'], { icon: LucideIcon; colour: string }> = {
  added: { icon: Plus, colour: 'text-passed' },
  removed: { icon: Minus, colour: 'text-failed' },
  changed: { icon: Pencil, colour: 'text-undecided' },
};

interface DiffViewProps {
  /** Absent for a first publication. */
  before?: Flow;
  after: Flow;
  header: ReactNode;
  footer?: ReactNode;
  /** Sections for the side column, which may point at the canvas. The words then go under the canvas. */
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
  const words = (
    <Section title="What changed">
      <Changes changes={changes} selected={selected} onSelect={select} />
    </Section>
  );
  return (
    <div className="flex min-h-0 flex-1">
      <div className="flex min-w-0 flex-1 flex-col">
        <div className="flex h-11 shrink-0 items-center gap-2 border-b bg-surface px-2">{header}</div>
        <div className="min-h-0 flex-1">
          <FlowCanvas flow={flow} lighting={lighting} selected={selected} onSelect={select} />
        </div>
        {children && <Sections className="max-h-2/5 border-t">{words}</Sections>}
      </div>
      <div className="flex w-120 shrink-0 flex-col border-l bg-surface">
        <Sections className="flex-1">{children?.(select) ?? words}</Sections>
        {footer}
      </div>
    </div>
  );
}

function Sections({ className, children }: { className: string; children: ReactNode }): ReactNode {
  return (
    <div
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard
      tabIndex={0}
      className={cn(
        'relative min-h-0 divide-y overflow-y-auto bg-surface -outline-offset-2 *:gap-2 *:px-4 *:py-3',
        className,
      )}
    >
      {children}
    </div>
  );
}

interface ChangesProps {
  changes?: Change[];
  selected?: string;
  onSelect: (id: string) => void;
}

function Changes({ changes, selected, onSelect }: ChangesProps): ReactNode {
  if (!changes) return <p className="text-muted">No version is live, so all of this is new.</p>;
  if (changes.length === 0) return <p className="text-muted">Nothing. Moving a step is no change.</p>;
  return (
    <ul className="-mx-2">
      {[...changes.entries()].map(([place, { kind, at, text }]) => {
        const { icon: Icon, colour } = LOOKS[kind];
        return (
          <li
            key={place}
            className={cn(
              'flex gap-2 rounded-md px-2 py-0.5',
              at && 'hover:bg-hover',
              at && at === selected && 'bg-accent-soft',
            )}
          >
            <Icon aria-hidden size={14} className={cn('mt-0.75', colour)} />
            {at === undefined ? (
              <span className="wrap-anywhere">{text}</span>
            ) : (
              <button type="button" className="wrap-anywhere flex-1 text-left" onClick={() => onSelect(at)}>
                {text}
              </button>
            )}
          </li>
        );
      })}
    </ul>
  );
}
