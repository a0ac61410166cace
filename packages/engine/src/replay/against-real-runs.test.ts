import { sketch } from '@signalbox/graph/testing';
import fnv1a from '@sindresorhus/fnv1a';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compileFlow } from '../compile/compiled-flow.ts';
import { startOf } from '../compile/start.ts';
import { eventsOf } from '../reports/exchanges.ts';
import { reportOf } from '../reports/report.ts';
import { play } from '../scripts/play.ts';
import { replayRun } from './replay.ts';

const IDS = ['a', 'b', 'c', 'd', 'e'];
const STEPS = [
  (word) => ({ type: 'set', values: { k: word } }),
  (word) => ({ type: 'set', name: word, values: { m: '{{input.n}}' } }),
  (word) => ({ instructions: word, output: 'm' }),
  (word) => ({ instructions: 'Use {{k?}}', name: word, context: 'none', output: 'm' }),
  (word) => ({ type: 'route', by: 'model', name: word }),
  (word) => ({ type: 'action', tool: 'send', args: { word, k: '{{k?}}' }, output: 'm' }),
  (word) => ({ type: 'prompt', greeting: word, extract: { k: { type: 'text' } } }),
  (word) => ({ type: 'prompt', instructions: word, extract: { m: { type: 'text', description: word } } }),
  (word) => ({ type: 'join', name: word }),
];
const WIRES = [
  () => null,
  () => null,
  (word) => `stm.k == '${word}'`,
  (word) => `'${word}' in stm.m`,
  (word) => `input.n > ${word === 'x' ? 0 : 1}`,
  (word) => ({ when: { question: `Is it ${word}?` } }),
  (word) => ({ back: { when: { question: `Back to ${word}?` } } }),
];

/** A flow is a list of numbers, so that another version is the list with one of them changed. */
const GENES = 8 * IDS.length;
function flowOf(genes: number[]) {
  const rest = [...genes];
  const pick = (options) => options[rest.pop() % options.length];
  const make = (kinds) => pick(kinds)(pick(['x', 'y']));
  const steps = Object.fromEntries(IDS.map((id) => [id, make(STEPS)]));
  const wires = IDS.slice(1).map((to, place) => [`${pick(IDS.slice(0, place + 1))}>${to}`, make(WIRES)]);
  const strays = [0, 1].map(() => [`${pick(IDS)}>${pick(IDS)}`, make(WIRES)]);
  return compileFlow(sketch(steps, Object.fromEntries([...strays, ...wires]), { settings: { maxLoopSteps: 6 } }));
}

/** Each answer hangs on every part of its call but where the call is. */
function answerTo({ id, step, execution, key, turn, message, agent, instructions, questions, ...shown }) {
  const asked = questions?.map(({ question, siblings }) => [question, siblings]);
  const hash = Number(fnv1a(JSON.stringify([shown, asked])) >> 8n);
  const word = hash % 2 ? 'x' : 'y';
  if (shown.kind === 'agent') return { text: `${word} ${hash}`, done: hash % 3 > 0 };
  if (shown.kind === 'judge') return { answers: asked.map((_, place) => ({ yes: (hash >> place) % 2 === 1 })) };
  if (shown.kind === 'choice') return { choice: shown.options[hash % shown.options.length]?.id ?? '', why: `${hash}` };
  if (shown.kind === 'extract')
    return { values: Object.fromEntries(Object.keys(shown.fields).map((name) => [name, word])) };
  return { result: `${word} ${hash}` };
}

const run = (compiled, n: number, messages: string[]) =>
  play(compiled, {
    start: startOf(compiled, { input: { n } }),
    message: (turn) => messages[turn],
    answer: (call) => ({ answer: answerTo(call), delayMs: 0 }),
  });

/** The answers to the calls that the other run made too. To drop a question that changed nothing is no change. */
function sharedAnswers(events, other) {
  const asked = new Set(eventsOf(other, 'call-answered').map(({ call }) => call));
  return new Set(eventsOf(events, 'call-answered').filter(({ call }) => asked.has(call)));
}

/** What a run did that anyone outside it can see. */
function conductOf(events) {
  const { status, result, steps, transcript } = reportOf(events);
  const sorted = (list) => list.map((each) => JSON.stringify(each)).sort();
  const sent = eventsOf(events, 'call-made').flatMap(({ call }) =>
    call.kind === 'tool' ? [[call.step, call.args]] : [],
  );
  const moves = new Set(eventsOf(events, 'moved').map(({ from, to }) => `${from}>${to}`));
  const said = transcript.filter(({ role }) => role === 'assistant');
  return {
    status,
    result,
    ran: sorted(steps.map(({ id }) => id)),
    moves,
    said: sorted(said),
    sent: sorted(sent),
  };
}

test('where replay says "the same", real runs are the same, and where it says "changed", they differ', () => {
  // The last ten numbers make the steps, and a small change to one of those is the easiest to miss.
  const edit = fc.oneof(fc.nat(GENES - 1), fc.integer({ min: GENES - 10, max: GENES - 1 }));
  const edited = (genes, place) => genes.with(place, genes[place] + 1);
  const seen = { same: 0, changed: 0, unknown: 0, sameWithoutReplies: 0 };
  const genesOf = fc.array(fc.nat(62), { minLength: GENES, maxLength: GENES });
  const property = fc.property(genesOf, fc.option(edit, { freq: 2 }), edit, fc.nat(2), (genes, past, future, n) => {
    const [made, live, next] = [past === null ? genes : edited(genes, past), genes, edited(genes, future)].map(flowOf);
    const record = run(made, n, ['One', 'Two', 'Three']);
    const messages = reportOf(record).transcript.flatMap(({ role, text }) => (role === 'user' ? [text] : []));
    const { verdict, change, after } = replayRun(next, record, { compiled: live, madeTheRun: past === null });
    const [was, now] = [live, next].map((flow) => run(flow, n, messages));
    seen[verdict]++;
    if (verdict === 'same' && after.status === 'running') seen.sameWithoutReplies++;
    if (verdict === 'same') expect(conductOf(now)).toEqual(conductOf(was));
    if (verdict === 'same') expect(sharedAnswers(now, was)).toEqual(sharedAnswers(was, now));
    if (verdict === 'changed' && change !== 'result') expect(now).not.toEqual(was);
  });
  fc.assert(property, { seed: 13, numRuns: 1500, unbiased: true });
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(10);
});
