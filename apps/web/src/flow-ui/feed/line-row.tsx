import { counted } from '@signalbox/conditions';
import { Link } from '@tanstack/react-router';
import { LoaderCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '../../ui/badge.tsx';
import { cn } from '../../ui/cn.ts';
import { costText } from '../costs/spent-text.ts';
import { costOfCalls, type Execution, tokensOf } from '../runs/trace.ts';
import { STM_EXPLAINED } from '../values/stm-words.ts';
import { ValueView } from '../values/value-view.tsx';
import { CalledRun } from './called-run.tsx';
import type { LineContent } from './line.ts';
import { LINE_LOOKS } from './line-look.ts';
import { PendingRequest } from './pending-request.tsx';
import { durationText } from './words.ts';

interface LineRowProps {
  line: LineContent;
  /** The text so far, on a line that is streaming. */
  streamed?: string;
  onSelect?: () => void;
  actions?: ReactNode;
}

export function LineRow({ line, streamed, onSelect, actions }: LineRowProps): ReactNode {
  const { icon, colour, badge } = LINE_LOOKS[line.kind];
  const busy = line.execution?.status === 'running';
  const Icon = busy ? LoaderCircle : icon;
  const titleClass = cn(
    'wrap-anywhere text-left',
    line.kind === 'step' ? 'font-semibold' : 'font-medium',
    line.kind === 'write' && 'font-mono text-xs',
    line.kind === 'failure' && 'text-failed',
  );
  const title =
    line.kind === 'write' ? (
      <span title={STM_EXPLAINED} className="relative z-1">
        {line.title}
      </span>
    ) : (
      line.title
    );
  return (
    <div className={cn('group relative flex gap-2 rounded-md px-2 py-0.5', onSelect && 'hover:bg-hover')}>
      <Icon aria-hidden size={14} className={cn('mt-0.75', colour, busy && 'animate-spin')} />
      <div className="min-w-0 flex-1 space-x-2">
        {onSelect ? (
          <button type="button" onClick={onSelect} className={cn(titleClass, 'after:absolute after:inset-0')}>
            {title}
          </button>
        ) : (
          <span className={titleClass}>{title}</span>
        )}
        {badge && <Badge tone={badge.tone}>{badge.text}</Badge>}
        {line.kept === 'same' && <Badge>kept</Badge>}
        {line.kept === 'differs' && <Badge tone="undecided">kept: it was sent with other arguments</Badge>}
        {line.execution?.finished?.pinned && <Badge tone="accent">pinned</Badge>}
        {line.streaming && <span className="wrap-anywhere whitespace-pre-wrap text-muted">{streamed || '…'}</span>}
        <LineBody line={line} />
        {line.modelNotes?.map((note) => (
          <p key={note} className="wrap-anywhere text-undecided text-xs">
            {note}
          </p>
        ))}
        {line.reasoning && (
          <details className="relative w-fit text-muted text-xs">
            <summary>Reasoning</summary>
            <ValueView value={line.reasoning} room={2000} />
          </details>
        )}
        {line.run && <CalledRun {...line.run} />}
        {line.request && <PendingRequest runId={line.request} />}
      </div>
      {actions}
      {line.execution && <Cost execution={line.execution} />}
    </div>
  );
}

function LineBody({ line: { text, link, values, passages } }: { line: LineContent }): ReactNode {
  return (
    <>
      {text && <ValueView value={text} room={600} className="text-muted" />}
      {link && (
        <Link to={link} className="link relative whitespace-nowrap">
          Set it up
        </Link>
      )}
      {values?.map(({ label, value }) => (
        <div key={label ?? ''} className={cn('text-muted', !label && 'inline')}>
          {label && <span className="mr-2 inline-block min-w-7 text-faint text-xs">{label}</span>}
          <ValueView value={value} room={label ? 160 : 80} />
        </div>
      ))}
      {passages?.length === 0 && <p className="text-faint">No passage matched.</p>}
      {passages?.map(({ source, text }) => (
        <blockquote key={source + text} className="my-1 border-l-2 pl-2 text-muted">
          <cite className="block font-medium text-ink text-xs not-italic">{source}</cite>
          <ValueView value={text} />
        </blockquote>
      ))}
    </>
  );
}

export function Cost({ execution }: { execution: Execution }): ReactNode {
  const { status, startedAt, finishedAt, calls } = execution;
  const tokens = tokensOf(calls);
  const parts = [
    (status === 'waiting' || status === 'stopped' || status === 'failed') && status,
    tokens > 0 && counted(tokens, 'token'),
    costText(costOfCalls(calls)),
    startedAt !== undefined && finishedAt !== undefined && durationText(finishedAt - startedAt),
  ];
  return <span className="shrink-0 text-faint text-xs/5 tabular-nums">{parts.filter(Boolean).join(' · ')}</span>;
}
