import type { Flow } from '@signalbox/graph';
import type { Dice } from './dice.ts';

export const TICK_SECONDS = 2;
export const TIMEOUT_SECONDS = 2;

/** The policy approves the first and denies the second. The last two are text, so they go to a reviewer. */
const AMOUNTS = [20, 900, 'twenty', 'nine hundred'] as const;

export function amountOf(dice: Dice, job: string): string | number {
  return dice.pick(AMOUNTS, `amount ${job}`);
}

export function deservesApproval(amount: unknown): boolean {
  return amount === 20 || amount === 'twenty';
}

/** One run in three has a list. A wait of two seconds gives up its worker, and a shorter one keeps it. */
export function partsOf(dice: Dice, job: string): { pause: number }[] {
  return dice.below(3, `parts ${job}`) === 0 ? [{ pause: 0.2 }, { pause: 2 }, { pause: 0 }] : [];
}

/**
 * A model call, two branches with a tool each, for some a review, and a message that must never go twice. Beside them,
 * each part in a list has a call that is retried, a wait, and a message of its own.
 */
export function pipeline(serviceUrl: string): Flow {
  const task = (id: string, agent: string) =>
    ({ id, type: 'task', agent, instructions: `job={{input.job}} step=${id}`, context: 'none' }) as const;
  const action = (id: string, safeToRepeat: boolean, path = id) => {
    const request = { method: 'POST', url: `${serviceUrl}/${path}`, body: { job: '{{input.job}}' } };
    return { id, type: 'action', tool: 'http', args: { ...request, safeToRepeat, timeout: TIMEOUT_SECONDS } } as const;
  };
  return {
    formatVersion: 1,
    name: 'Pipeline',
    agents: [
      { id: 'planner', name: 'Planner' },
      { id: 'payer', name: 'Payer', tools: ['pay.refund'] },
    ],
    steps: [
      task('plan', 'planner'),
      action('lookup', true),
      task('pay', 'payer'),
      { id: 'meet', type: 'join' },
      { id: 'check', type: 'review' },
      action('message', false),
      { id: 'parts', type: 'each', over: 'input.parts', concurrency: 2, collect: '{{index}}', onItemFailure: 'skip' },
      { ...action('sync', true, 'sync/{{index}}'), parent: 'parts', retry: { attempts: 3, delaySeconds: 0.5 } },
      { id: 'pause', type: 'wait', parent: 'parts', seconds: '{{item.pause}}' },
      { ...action('tell', false, 'tell/{{index}}'), parent: 'parts' },
    ],
    connections: [
      { id: 'a', from: 'plan', to: 'lookup' },
      { id: 'b', from: 'plan', to: 'pay' },
      { id: 'c', from: 'lookup', to: 'meet' },
      { id: 'd', from: 'pay', to: 'meet' },
      { id: 'e', from: 'meet', to: 'message' },
      { id: 'f', from: 'meet', to: 'check', when: { expression: 'input.reviewed == true' } },
      { id: 'g', from: 'plan', to: 'parts' },
    ],
  };
}

export const POLICY: Flow = {
  formatVersion: 1,
  name: 'Refund limit',
  steps: [
    { id: 'in', type: 'trigger', kind: 'request' },
    { id: 'small', type: 'condition', when: { expression: 'input.args.amount <= 100' } },
    { id: 'approve', type: 'end', outcome: 'approve' },
    { id: 'deny', type: 'end', outcome: 'deny' },
  ],
  connections: [
    { id: 'a', from: 'in', to: 'small' },
    { id: 'b', from: 'small', to: 'approve', exit: 'yes' },
    { id: 'c', from: 'small', to: 'deny', exit: 'no' },
  ],
};

export const CHAT: Flow = {
  formatVersion: 1,
  name: 'Chat',
  agents: [{ id: 'host', name: 'Host' }],
  steps: [
    { id: 'talk', type: 'prompt', agent: 'host', greeting: 'Hello.', instructions: 'job={{input.job}} step=talk' },
  ],
};

export const CLOCK: Flow = {
  formatVersion: 1,
  name: 'Clock',
  steps: [
    { id: 'tick', type: 'trigger', kind: 'schedule', cron: `*/${TICK_SECONDS} * * * * *`, timezone: 'UTC' },
    { id: 'note', type: 'set', values: { ticked: true } },
  ],
};

export const FLOOD_MARK = 'One of a flood.';

export const FLOOD: Flow = {
  formatVersion: 1,
  name: 'Flood',
  agents: [{ id: 'clerk', name: 'Clerk' }],
  steps: [
    { id: 'in', type: 'trigger', kind: 'webhook' },
    ...['a', 'b', 'c', 'd', 'e'].map((id) => ({ id, type: 'task', agent: 'clerk', instructions: FLOOD_MARK }) as const),
  ],
};
