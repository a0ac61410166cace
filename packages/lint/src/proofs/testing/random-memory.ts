import type { Condition } from '@signalbox/conditions';
import { definitionOf, type Flow, isTrigger, type Step } from '@signalbox/graph';
import type { Pick } from './random-flow.ts';

const KEYS = [undefined, undefined, undefined, 'shared', 'of-{{m}}', 'of-{{m?}}', '{{input.topic}}'];
const CHECKS = [
  ...['stm.f.n > 1', 'stm.f.n <= 1', 'exists(stm.f.n)', 'not exists(stm.f.n)', 'exists(previous.n)'],
  ...["stm.f.plan == 'free'", "stm.f.plan != 'pro'", "stm.f.plan == 'team'", 'exists(stm.f.plan)'],
  ...['exists(previous.error)', 'exists(stm.f)', 'previous == null'],
];

/** The flow with memory steps in place of some others, and with connections that look at what they give. */
export function withMemory(flow: Flow, pick: Pick): Flow {
  const steps = flow.steps.map((step): Step => {
    if (definitionOf(step).leaves !== 'all' || isTrigger(step) || pick([1, 0, 0])) return step;
    const common = { id: step.id, key: pick(KEYS), onFailure: pick([undefined, undefined, 'stop'] as const) };
    if (pick([1, 0, 0])) return { ...common, type: 'remember', values: { n: pick([1, null, '{{f.n}}', '{{m}}']) } };
    return {
      ...common,
      type: 'recall',
      output: 'f',
      fields: {
        n: {
          type: 'number',
          required: pick([true, false]),
          default: pick([undefined, 2, '{{m}}', '{{= 1 / input.amount }}']),
        },
        plan: { type: 'text', options: ['free', 'pro'], default: pick([undefined, 'free', 'team', '{{input.tier}}']) },
      },
    };
  });
  const connections = flow.connections?.map((connection) => {
    const when = pick<Condition | undefined>([
      { result: 'failure' },
      ...Array(3).fill({ expression: pick(CHECKS) }),
      ...Array(3),
    ]);
    return when && !connection.exit ? { ...connection, when } : connection;
  });
  return { ...flow, steps, connections };
}
