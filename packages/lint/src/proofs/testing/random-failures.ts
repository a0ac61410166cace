import type { Condition } from '@signalbox/conditions';
import { definitionOf, type Flow, hasBody, isTrigger, type Step } from '@signalbox/graph';
import type { Pick } from './random-flow.ts';

const WAITS = [
  { seconds: 5 },
  { seconds: '{{input.amount}}' },
  { seconds: '{{m}}' },
  { seconds: '{{= 1 / input.amount }}' },
  { until: '2026-06-01' },
  {},
];
const FAILURE_CHECKS = [
  ...['stm.f.errorStatus == 404', 'previous.errorStatus >= 500', 'exists(previous.errorStatus)'],
  ...['stm.f.errorBody.code == 1', 'previous.errorBody == null', 'not exists(stm.k.errorBody)'],
];

/** The flow with Waits in place of some steps, and with retries, stops and connections that look at failures. */
export function withFailureHandling(flow: Flow, pick: Pick): Flow {
  const steps = flow.steps.map((step): Step => {
    const { retries, leaves } = definitionOf(step);
    const onFailure = pick([undefined, undefined, 'stop', 'continue'] as const);
    const { id, parent } = step;
    const isPlain = leaves === 'all' && !isTrigger(step) && !hasBody(step);
    if (isPlain && pick([1, 0, 0, 0, 0, 0])) return { id, parent, type: 'wait', onFailure, ...pick(WAITS) };
    if (isPlain && pick([1, 0, 0, 0, 0])) return { id, parent, type: 'action', tool: 'lookup', output: 'f', onFailure };
    return { ...step, onFailure, ...(retries && pick([true, false]) && { retry: { attempts: 2 } }) };
  });
  const connections = flow.connections?.map((connection) => {
    const when = pick<Condition | undefined>([
      { result: 'failure' },
      { expression: pick(FAILURE_CHECKS) },
      ...Array(5),
    ]);
    return when && !connection.exit ? { ...connection, when } : connection;
  });
  return { ...flow, steps, connections, settings: { ...flow.settings, onFailure: pick([undefined, 'stop'] as const) } };
}
