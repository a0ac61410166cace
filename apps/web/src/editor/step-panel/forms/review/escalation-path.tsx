import type { ReviewFork, ReviewPath } from '@signalbox/graph';
import { Plus, Split, X } from 'lucide-react';
import { type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { ConditionEditor } from '../../../../flow-ui/conditions/condition-editor.tsx';
import { BLANK_RULE } from '../../../../flow-ui/conditions/rules/rule-edits.ts';
import { change, type FieldAddress, inside } from '../../../../flow-ui/problems/field-address.ts';
import { useSession, useSessionState } from '../../../../session/context.ts';
import { Button, IconButton } from '../../../../ui/button.tsx';
import { cn } from '../../../../ui/cn.ts';
import { DROP_TARGET, Grip, useDragging } from '../../../../ui/reordering.tsx';
import { StageFields } from './stage-fields.tsx';

const NEW_STAGE = { reviewers: [], timeoutMinutes: 60 };
const NEW_FORK = { if: { rules: { all: [BLANK_RULE] } } };
const SIDES = [
  { side: 'then', title: 'Then' },
  { side: 'else', title: 'Else' },
] as const;

interface EscalationPathProps {
  address: FieldAddress;
  path: ReviewPath;
  whenEmpty: string;
}

export function EscalationPath({ address, path, whenEmpty }: EscalationPathProps): ReactNode {
  const session = useSession();
  const readOnly = useSessionState((state) => state.readOnly);
  const list = useRef<HTMLOListElement>(null);
  // Entries have no ids, so after a move each starts afresh rather than keep another's half-typed text.
  const [moved, setMoved] = useState({ count: 0, to: -1 });
  useLayoutEffect(() => list.current?.children[moved.to]?.querySelector<HTMLElement>('[draggable]')?.focus(), [moved]);
  const move = (from: number, slot: number): void => {
    const [entry, to] = [path[from], slot > from ? slot - 1 : slot];
    if (!entry || to === from || !path[to]) return;
    change(session, 'Move a stage', address, path.toSpliced(from, 1).toSpliced(to, 0, entry));
    setMoved({ count: moved.count + 1, to });
  };
  const dragging = useDragging(move);
  return (
    <div className="flex min-w-0 flex-col gap-2">
      {path.length === 0 && <p className="text-faint text-xs">{whenEmpty}</p>}
      <ol key={moved.count} ref={list} className="flex flex-col gap-2 empty:hidden">
        {[...path.entries()].map(([at, entry]) => {
          const name = `${'if' in entry ? 'If / else' : 'Stage'} ${at + 1}`;
          return (
            <li key={at}>
              <div className={cn('rounded-lg', DROP_TARGET)} {...dragging.targetFor(at, at + 1)}>
                <fieldset aria-label={name} className="flex min-w-0 flex-col gap-2 rounded-lg border p-2 pt-1">
                  <div className="-mx-1 flex items-center gap-1">
                    {!readOnly && (
                      <Grip
                        of={name}
                        onStep={(direction) => move(at, direction > 0 ? at + 2 : at - 1)}
                        {...dragging.gripFor(at)}
                      />
                    )}
                    <span className="flex-1 font-semibold text-xs">{name}</span>
                    <IconButton
                      icon={X}
                      label={`Remove ${name}`}
                      onClick={() => change(session, 'Remove a stage', inside(address, at), undefined)}
                    />
                  </div>
                  {'if' in entry ? (
                    <ForkFields address={inside(address, at)} fork={entry} />
                  ) : (
                    <StageFields address={inside(address, at)} stage={entry} isLast={at === path.length - 1} />
                  )}
                </fieldset>
              </div>
            </li>
          );
        })}
      </ol>
      <div className="flex gap-1">
        <Button
          size="sm"
          variant="ghost"
          icon={Plus}
          onClick={() => change(session, 'Add a stage', address, [...path, NEW_STAGE])}
        >
          Add stage
        </Button>
        <Button
          size="sm"
          variant="ghost"
          icon={Split}
          onClick={() => change(session, 'Add an If / else', address, [...path, NEW_FORK])}
        >
          Add If / else
        </Button>
      </div>
    </div>
  );
}

function ForkFields({ address, fork }: { address: FieldAddress; fork: ReviewFork }): ReactNode {
  return (
    <>
      <ConditionEditor address={inside(address, 'if')} condition={fork.if} />
      <p className="text-faint text-xs">If this is undecided, the admins are asked.</p>
      {SIDES.map(({ side, title }) => (
        <fieldset key={side} className="min-w-0 border-l-2 pl-2">
          <legend className="mb-1 font-semibold text-xs">{title}</legend>
          <EscalationPath
            address={inside(address, side)}
            path={fork[side] ?? []}
            whenEmpty="Goes on to what follows."
          />
        </fieldset>
      ))}
    </>
  );
}
