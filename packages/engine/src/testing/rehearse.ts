import type { Flow, Script } from '@signalbox/graph';
import { compileFlow } from '../compile/compiled-flow.ts';
import type { RunEvent } from '../events.ts';
import { pathOf, type RunPath } from '../reports/path.ts';
import { type RunReport, reportOf } from '../reports/report.ts';
import { runScript } from '../scripts/run-script.ts';

export interface Rehearsed extends Omit<RunReport, 'skipped'>, RunPath {
  events: RunEvent[];
  /** What the assistant said. */
  said: string[];
  /** The last of each condition. */
  verdicts: Record<string, string>;
}

/** Runs a flow on a script. A task that the script leaves out replies with its own id. */
export function rehearse(flow: Flow, script: Script = {}, called: Record<string, Flow> = {}): Rehearsed {
  const echoes = Object.fromEntries(flow.steps.filter(({ type }) => type === 'task').map(({ id }) => [id, [id]]));
  const events = runScript(
    compileFlow(flow, (name) => called[name]),
    { ...script, replies: { ...echoes, ...script.replies } },
  );
  const report = reportOf(events);
  return {
    ...report,
    ...pathOf(events),
    events,
    said: report.transcript.filter(({ role }) => role === 'assistant').map(({ text }) => text),
    verdicts: Object.fromEntries(report.decisions.map(({ id, verdict }) => [id, verdict])),
  };
}
