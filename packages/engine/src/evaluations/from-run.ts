import { Failure, type Json } from '@signalbox/conditions';
import { type Flow, withoutItems } from '@signalbox/graph';
import type { RunEvent } from '../events.ts';
import { exchangesOf } from '../reports/exchanges.ts';
import { pathOf } from '../reports/path.ts';
import { scriptFromRun } from '../scripts/from-run.ts';
import type { DataRow, RecordedTool } from './data-set.ts';
import { Ran } from './ran.ts';
import { findTarget, OUTCOME, PATH, REFERENCE, targetsOf } from './targets.ts';

/**
 * A row that expects the run's choices and its path. No model says the same words twice, so the run's answer is only
 * the `referenceAnswer` that a judge is shown.
 */
export function rowFromRun(events: RunEvent[], flow: Flow): DataRow {
  const { input = {}, ...script } = scriptFromRun(events);
  const ran = new Ran(events);
  const choices = targetsOf(flow).flatMap(({ name, classes, isEarly, read }): [string, Json][] => {
    const value = classes && isEarly ? read(ran) : undefined;
    return value === undefined || value instanceof Failure ? [] : [[name, value]];
  });
  const recording = exchangesOf(events).flatMap(({ kind, call, answer }): RecordedTool[] =>
    kind === 'tool'
      ? [
          {
            tool: call.tool,
            args: call.args,
            ...('error' in answer ? { error: answer.error } : { result: answer.result }),
          },
        ]
      : [],
  );
  const messages = script.messages?.map((message) => (typeof message === 'string' ? message : message.text));
  return {
    input,
    expected: {
      ...(!findTarget(flow, PATH) && { [PATH]: [...new Set(pathOf(events).ran.map(withoutItems))] }),
      ...(ran.outcome !== null && !findTarget(flow, OUTCOME)?.isEarly && { [OUTCOME]: ran.outcome }),
      ...(!(ran.answer instanceof Failure) && { [REFERENCE]: ran.answer }),
      ...Object.fromEntries(choices),
    },
    ...(messages && { messages }),
    script,
    ...(recording.length > 0 && { recording }),
  };
}
