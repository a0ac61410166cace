import { describeGuarantee, type Guarantee } from '@signalbox/graph';
import { Play, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { StatusBadge } from '../../flow-ui/guarantees/status.tsx';
import { playScript } from '../../flow-ui/runs/playback.ts';
import { useSession, useSessionState } from '../../session/context.ts';
import { goTo } from '../../session/focus.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { cn } from '../../ui/cn.ts';
import { useRowCommands } from '../../ui/commands/commands.ts';
import { deleteGuarantee } from './edits.ts';
import { useStanding } from './standing.ts';

export function GuaranteeRow({ guarantee }: { guarantee: Guarantee }): ReactNode {
  const session = useSession();
  const { id } = guarantee;
  const sentence = useSessionState(({ flow }) => describeGuarantee(guarantee, flow));
  const isSelected = useSessionState(({ selection }) => selection.includes(id));
  const readOnly = useSessionState((state) => state.readOnly);
  const { status, reason, witness, lostAt, isStale } = useStanding(id);
  const name = guarantee.name?.trim();
  const play = (): void => void (witness && playScript(session, witness, `Breaks: ${name || sentence}`));
  const remove = (): void => deleteGuarantee(session, guarantee);
  useRowCommands({ group: 'Each guarantee', detail: name || sentence }, [
    { icon: Play, label: 'Show me', offered: witness !== undefined && !isStale, run: play },
    { icon: Trash2, label: 'Delete the guarantee', offered: !readOnly, run: remove },
  ]);
  return (
    <li
      aria-label={name || sentence}
      aria-busy={isStale || status === 'pending'}
      className={cn(
        'relative flex items-start gap-2.5 border-b py-2 pr-2 pl-3 hover:bg-sunken',
        isSelected && 'bg-sunken',
      )}
    >
      <span className="flex w-24 shrink-0">
        <StatusBadge status={status} />
      </span>
      <div className="wrap-anywhere min-w-0 flex-1">
        <button
          type="button"
          className="text-left outline-none after:absolute after:inset-0 focus-visible:after:outline-2 focus-visible:after:outline-accent focus-visible:after:-outline-offset-2"
          onClick={() => goTo(session, { at: id })}
        >
          {name && <span className="mr-2 font-medium">{name}</span>}{' '}
          <span className={name ? 'text-muted' : 'font-medium'}>{sentence}.</span>
        </button>
        {reason && <p className="text-muted text-xs">{reason}</p>}
      </div>
      <div className="relative -my-1 flex shrink-0 items-center gap-1">
        {witness && (
          <Button size="sm" icon={Play} disabled={isStale} onClick={play}>
            Show me
          </Button>
        )}
        {lostAt !== undefined && session.state.shape.node(lostAt) && (
          <Button size="sm" onClick={() => goTo(session, { at: lostAt })}>
            Go to the step
          </Button>
        )}
        {!readOnly && <IconButton icon={Trash2} label="Delete the guarantee" onClick={remove} />}
      </div>
    </li>
  );
}
