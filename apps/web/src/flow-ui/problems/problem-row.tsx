import { canDismiss, dismiss, type Problem, RULES, undismiss } from '@signalbox/lint';
import { Bell, BellOff, type LucideIcon, Play, Wrench } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useSession, useSessionState } from '../../session/context.ts';
import { goTo } from '../../session/focus.ts';
import type { FlowSession } from '../../session/session.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { useRowCommands } from '../../ui/commands/commands.ts';
import { Field } from '../../ui/field.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { Input } from '../../ui/input.tsx';
import type { RowProps } from '../../ui/virtual-list.tsx';
import { applyFix } from '../placement/fix.ts';
import { elementName } from '../scene/element-name.ts';
import { SEVERITIES } from './severities.ts';

/** With a `reason`, the problem is one that has been dismissed. */
export function ProblemRow({ problem, ...row }: { problem: Problem & { reason?: string } } & RowProps): ReactNode {
  const session = useSession();
  const { rule, severity, at, message, reason } = problem;
  const where = useSessionState(({ flow, shape }) => elementName(flow, shape, at));
  const isSelected = useSessionState(({ selection }) => selection.includes(at));
  const readOnly = useSessionState((state) => state.readOnly);
  const [dismissing, setDismissing] = useState(false);
  const { icon: Icon, ink, name } = SEVERITIES[severity];
  const remedies = useRemedies(problem);
  const mayDismiss = !readOnly && canDismiss(problem);
  useRowCommands(
    { group: 'Problems', detail: `${where}: ${message}` },
    reason === undefined
      ? [...remedies, { label: 'Dismiss…', icon: BellOff, offered: mayDismiss, run: () => setDismissing(true) }]
      : [{ label: 'Bring back', icon: Bell, offered: mayDismiss, run: () => restore(session, problem) }],
  );
  return (
    <li
      {...row}
      data-rule={rule}
      className={`relative flex gap-2.5 border-b py-2 pr-2 pl-3 ${isSelected ? 'bg-sunken' : 'hover:bg-sunken'}`}
    >
      <Icon role="img" aria-label={name} size={15} className={`mt-0.5 ${reason === undefined ? ink : 'text-faint'}`} />
      <div className="min-w-0 flex-1">
        <button
          type="button"
          className="wrap-anywhere text-left outline-none after:absolute after:inset-0 focus-visible:after:outline-2 focus-visible:after:outline-accent focus-visible:after:-outline-offset-2"
          onClick={() => goTo(session, problem)}
        >
          <span className="mr-2 font-medium">{where}</span> <span className="text-muted">{message}</span>
        </button>
        {reason === undefined ? (
          <Remedies problem={problem} />
        ) : (
          <p className="wrap-anywhere text-faint text-xs">Dismissed: {reason}</p>
        )}
      </div>
      <div className="relative -my-1 flex shrink-0 items-center gap-1 self-start">
        <a
          href={`/manual/problems#${rule}`}
          target="_blank"
          rel="noreferrer"
          title={`${RULES[rule].summary}. Read about it in the manual.`}
          className="rounded-sm py-1.5 font-mono text-2xs text-faint underline decoration-line-strong underline-offset-2 hover:text-accent"
        >
          {rule}
        </a>
        {!mayDismiss ? (
          <span className="w-7" />
        ) : reason === undefined ? (
          <IconButton icon={BellOff} label="Dismiss" onClick={() => setDismissing(true)} />
        ) : (
          <Button size="sm" variant="ghost" onClick={() => restore(session, problem)}>
            Bring back
          </Button>
        )}
      </div>
      {dismissing && <DismissDialog problem={problem} onClose={() => setDismissing(false)} />}
    </li>
  );
}

interface Remedy {
  label: string;
  icon: LucideIcon;
  keywords?: string[];
  /** False while the proof that it came from is of an earlier flow. */
  offered: boolean;
  run(): void;
}

function useRemedies(problem: Problem): Remedy[] {
  const session = useSession();
  const { fixes = [], witness, message } = problem;
  const readOnly = useSessionState((state) => state.readOnly);
  const offered = useSessionState(
    ({ proofs, flow }) => !proofs || proofs.of === flow || !proofs.problems.includes(problem),
  );
  const remedies: Remedy[] = readOnly
    ? []
    : fixes.map((fix) => ({
        label: fix.label,
        icon: Wrench,
        keywords: ['fix'],
        offered,
        run: () => applyFix(session, fix),
      }));
  if (!witness) return remedies;
  const play = async (): Promise<void> => (await import('../runs/playback.ts')).playScript(session, witness, message);
  return [...remedies, { label: 'Show me', icon: Play, offered, run: play }];
}

export function Remedies({ problem }: { problem: Problem }): ReactNode {
  const remedies = useRemedies(problem);
  if (remedies.length === 0) return null;
  return (
    <div className="mt-1.5 flex flex-wrap gap-1.5 *:relative *:h-6">
      {remedies.map(({ label, icon, offered, run }) => (
        <Button key={label} size="sm" icon={icon} disabled={!offered} onClick={run}>
          {label}
        </Button>
      ))}
    </div>
  );
}

function restore(session: FlowSession, problem: Problem): void {
  session.apply('Bring back a problem', (flow) => undismiss(flow, problem));
}

function DismissDialog({ problem, onClose }: { problem: Problem; onClose(): void }): ReactNode {
  const session = useSession();
  const [reason, setReason] = useState('');
  const submit = (): void => {
    session.apply('Dismiss a problem', (flow) => dismiss(flow, problem, reason.trim()));
    onClose();
  };
  return (
    <FormDialog
      title="Dismiss this problem"
      description={problem.message}
      action="Dismiss"
      disabled={reason.trim() === ''}
      onSubmit={submit}
      onClose={onClose}
    >
      <Field label="Reason" hint="It is stored in the flow, for whoever reads it next.">
        <Input value={reason} onChange={({ target }) => setReason(target.value)} />
      </Field>
    </FormDialog>
  );
}
