import { type Json, textOf } from '@signalbox/conditions';
import {
  type Citation,
  failuresIn,
  modelNotesOf,
  type RunEvent,
  reportOf,
  sourceNameOf,
  type TimerCall,
} from '@signalbox/engine';
import { describeDuration } from '@signalbox/graph';
import { oneLine, styled } from './print.ts';

const SHOWN_CHARACTERS = 100;
const VERDICT_STYLES = { true: 'green', false: 'dim', undecided: 'yellow' } as const;

/** An event as a line of a run's readable output, where it is worth one. */
export function traceLine(event: RunEvent): string | undefined {
  switch (event.type) {
    case 'step-finished': {
      const failed = event.status === 'failed';
      return line(
        failed ? 'red' : 'green',
        failed ? 'failed' : 'ran',
        event.step,
        failed ? errorIn(event.result) : shortened(event.result),
      );
    }
    case 'turn-failed':
      return line('red', 'failed', event.step, event.error);
    case 'step-skipped':
      return line('dim', 'skipped', event.step, event.reason);
    case 'decided':
      return line(VERDICT_STYLES[event.verdict], event.verdict, event.id, event.reason);
    case 'said':
      return line(
        'cyan',
        event.by ? 'person' : event.role,
        event.step,
        [event.text, event.file && `[${event.file.name}]`, event.cited && `(cites ${sourcesOf(event.cited)})`]
          .filter(Boolean)
          .join(' '),
      );
    case 'cited':
      return line('cyan', 'cites', event.step, sourcesOf(event.cited));
    case 'responded':
      return line('cyan', 'response', event.step, `${event.response.status} ${shortened(event.response.body)}`.trim());
    case 'no-reply':
      return line('red', 'no reply', 'chat', event.reason);
    case 'noted':
      return line('yellow', 'note', event.step, event.text);
    case 'run-finished':
      return (
        event.outputs && line('bold', 'outputs', JSON.stringify(event.outputs.values), event.outputs.notes.join(' '))
      );
    case 'cap-reached':
      return line('yellow', 'capped', event.step, event.reason);
    case 'outcome-reached':
      return line('bold', event.outcome, event.step, event.message ?? event.reason);
    case 'call-answered':
      return (
        modelNotesOf(event)
          .map((note) => line('yellow', 'note', event.call, note))
          .join('\n') || undefined
      );
    case 'call-made':
      if (event.call.kind === 'timer') return timerLine(event.call);
      return event.call.kind === 'tool'
        ? line('cyan', 'tool', event.call.step, `${event.call.tool} ${shortened(event.call.args)}`)
        : undefined;
    default:
      return undefined;
  }
}

function sourcesOf(cited: Citation[]): string {
  return [...new Set(cited.map(sourceNameOf))].join('; ');
}

export function summaryLine(events: RunEvent[]): string {
  const { status, outcome, message, reviewers } = reportOf(events);
  const failures = failuresIn(events);
  const parts = [
    `Status: ${status}.`,
    (status === 'aborted' || status === 'failed') && message,
    outcome && `Outcome: ${outcome}.`,
    failures > 0 && `Failures: ${failures}.`,
    reviewers.length > 0 && `Asked: ${reviewers.join(', ')}.`,
  ];
  return styled('bold', oneLine(parts.filter(Boolean).join(' ')));
}

function timerLine({ step, seconds, until, before }: TimerCall): string {
  const length = describeDuration(seconds);
  if (before) return line('yellow', 'retry', step, `attempt ${before.number} of ${before.of} in ${length}`);
  return line('cyan', 'wait', step, `${length}, until ${new Date(until).toISOString()}`);
}

function line(style: Parameters<typeof styled>[0], word: string, id: string, text: string): string {
  return `${styled(style, word.padEnd(9))}  ${oneLine(text ? `${id}: ${text}` : id)}`;
}

function errorIn(result: Json): string {
  return textOf((result as { error: string }).error);
}

function shortened(value: Json): string {
  const text = value === null ? '' : textOf(value);
  return text.length > SHOWN_CHARACTERS ? `${text.slice(0, SHOWN_CHARACTERS)}…` : text;
}
