import assert from 'node:assert/strict';
import type { Connection, Flow, Guarantee, Step } from '@signalbox/graph';
import { proveFlow, proveGuarantees } from '@signalbox/lint/proofs';
import type { Figure } from '../figures.ts';
import { GROWING_FLOWS } from '../growing-flows.ts';
import { cpuMillisecondsOf, mediansInTurn } from '../timing.ts';

type Claim = Omit<Guarantee, 'id'>;

const STAGES = 200;
const ROUNDS = 10;
const TARGET = 3;

/** Of each one's claims, the first `broken` don't hold. */
const SUBJECTS: { name: string; flow: () => Flow; claims: Claim[]; broken: number }[] = [
  { name: 'of payments, all proved', flow: payments, claims: aboutPayments(0), broken: 0 },
  { name: 'of payments, two broken', flow: payments, claims: aboutPayments(2), broken: 2 },
  // The other proofs have little to do here.
  { name: 'in diamonds, all proved', flow: diamonds, claims: aboutDiamonds(), broken: 0 },
];

/** Ten guarantees beside all the other proofs of the same flow, in processor time. */
export async function* guarantees(): AsyncIterable<Figure> {
  for (const { name, flow, claims, broken } of SUBJECTS) {
    // A new flow each time, as what is worked out about a step or a condition is kept for as long as it lives.
    const others = (): void => assert.deepEqual(proveFlow(flow()).impossible, []);
    const ours = (): void => {
      const guarantees = claims.map((claim, place) => ({ id: `g${place}`, ...structuredClone(claim) }));
      const statuses = proveGuarantees({ ...flow(), guarantees }).map(({ status }) => status);
      assert.deepEqual(statuses, [...Array(broken).fill('broken'), ...Array(10 - broken).fill('proved')]);
    };
    const [cost = 0, peer = 0] = await mediansInTurn(ROUNDS, [ours, others], cpuMillisecondsOf);
    yield {
      work: `ten guarantees on 1,000 steps ${name}`,
      unit: 'ms',
      ours: { cost },
      peer: { name: 'the other proofs', cost: peer },
      target: TARGET,
    };
  }
}

function diamonds(): Flow {
  return GROWING_FLOWS.diamonds?.(2) as Flow;
}

function aboutDiamonds(): Claim[] {
  const ids = diamonds().steps.map(({ id }) => id);
  return [3, 300].flatMap((fromTheEnd): Claim[] => {
    const [top = '', left = '', right = '', next = ''] = ids.slice(-fromTheEnd - 3);
    return [
      { step: next, after: [left, right] },
      { step: left, after: [ids[0] ?? ''] },
      { step: right, requires: { expression: `'ok' in stm.${top}` } },
      { always: [next] },
      { once: next },
    ];
  });
}

/** Each stage prices a line, asks for approval if that is large, and then pays or declines. Every tenth may price again. */
function payments(): Flow {
  const stages = Array.from({ length: STAGES }, (_, stage) => stage);
  const steps = stages.flatMap((at): Step[] => [
    { id: `price${at}`, type: 'action', tool: 'price', fields: { total: { type: 'number', required: true } } },
    {
      id: `small${at}`,
      type: 'condition',
      when: { expression: `stm.price${at}.total <= 500 and input.amount <= 900` },
    },
    { id: `ask${at}`, type: 'review' },
    { id: `pay${at}`, type: 'action', tool: 'pay' },
    { id: `decline${at}`, type: 'set', values: { declined: at } },
  ]);
  const wire = (from: string, to: string, more?: Partial<Connection>): Connection => ({
    id: `${from}-${to}`,
    from,
    to,
    ...more,
  });
  const connections = stages.flatMap((at) => [
    wire(`price${at}`, `small${at}`, at % 10 === 5 ? { when: { result: 'success' } } : {}),
    ...(at % 10 === 5 ? [wire(`price${at}`, `price${at}`, { when: { result: 'failure' }, maxRepeats: 1 })] : []),
    wire(`small${at}`, `pay${at}`, { exit: 'yes' }),
    wire(`small${at}`, `ask${at}`, { exit: 'no' }),
    wire(`ask${at}`, `pay${at}`, { exit: 'approved' }),
    wire(`ask${at}`, `decline${at}`, { exit: 'denied' }),
    ...(at + 1 < STAGES ? [`pay${at}`, `decline${at}`].map((from) => wire(from, `price${at + 1}`)) : []),
  ]);
  return {
    formatVersion: 1,
    name: 'Payments',
    inputs: { amount: { type: 'number', required: true } },
    steps,
    connections,
  };
}

/** Of every kind but `outcome`, and most about steps near the end, where a proof has the most to go through. */
function aboutPayments(broken: number): Claim[] {
  const over = (amount: number): Guarantee['given'] => ({ expression: `input.amount > ${amount}` });
  return [
    { given: over(broken > 0 ? 800 : 900), step: 'pay199', after: ['ask199'] },
    { never: ['pay198', broken > 1 ? 'decline197' : 'decline198'] },
    { given: over(900), step: 'pay100', after: ['ask100-pay100'] },
    { step: 'pay199', requires: { expression: 'stm.price199.total <= 500' }, after: ['ask199'] },
    { step: 'pay150', requires: { expression: 'input.amount <= 900' }, after: ['ask150'] },
    { step: 'pay195', after: ['price195'] },
    { never: ['pay199', 'decline199'] },
    { once: 'pay199' },
    { once: 'pay105' },
    { always: ['pay4', 'decline4'] },
  ];
}
