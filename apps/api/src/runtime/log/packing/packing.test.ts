import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Packer } from './packer.ts';
import { Unpacker } from './unpacker.ts';

const LARGE = { type: 'message-sent', text: 'x'.repeat(2000) };

function store(batches, packer = new Packer(), lastSeq = 0) {
  return batches.map((events) => {
    lastSeq += events.length;
    const packed = packer.pack(events, lastSeq)?.packed ?? null;
    return { lastSeq, at: 0, packed, events: packed ? null : JSON.stringify(events) };
  });
}

const unpackerOf = (rows) => new Unpacker(async (seqs) => rows.filter(({ lastSeq }) => seqs.includes(lastSeq)));
const eventsOf = async (rows, from) => (await unpackerOf(rows).entriesOf(rows.slice(from))).map(({ event }) => event);

const line = fc.constantFrom('', 'short', 'a'.repeat(70), '\ud800'.repeat(70), '\ud801'.repeat(70), '\0é'.repeat(3000));
const text = fc.array(line, { maxLength: 4 }).map((lines) => lines.join('\n'));
const key = fc.constantFrom('messages', 'transcript', 'call', 'subject', 'text', '__proto__');
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 4 },
    text,
    fc.jsonValue({ maxDepth: 1 }),
    fc.constantFrom(['text', [1]], ['json', 0], ['is']),
    fc.array(tie('value'), { maxLength: 3 }),
    fc.array(fc.record({ text }, { noNullPrototype: true }), { maxLength: 3 }),
    fc.array(fc.tuple(key, tie('value')), { maxLength: 3 }).map(Object.fromEntries),
  ),
}));
const batch = fc.array(
  fc.tuple(key, value).map(([name, member]) => ({ type: 'wrote', [name]: member })),
  { minLength: 1, maxLength: 3 },
);

test('any events come back as the same JSON, read from any batch on', async () => {
  const readsBack = fc.asyncProperty(fc.array(batch, { minLength: 1, maxLength: 5 }), fc.nat(), async (some, at) => {
    const batches = [[LARGE], ...some];
    const from = at % batches.length;
    expect(JSON.stringify(await eventsOf(store(batches), from))).toBe(JSON.stringify(batches.slice(from).flat()));
  });
  await fc.assert(readsBack, { seed: 1, numRuns: 300 });
});

test('a packer that has read a log stores none of its values again', async () => {
  const result = { rows: Array.from({ length: 500 }, () => crypto.randomUUID()) };
  const first = store([[{ type: 'call-answered', call: 'a', answer: { result } }]]);
  const unpacker = unpackerOf(first);
  await unpacker.entriesOf(first);
  const packer = new Packer();
  packer.learn(unpacker.parts);
  const later = { type: 'step-started', step: 'b', previous: { wrapped: result } };
  const [second] = store([[later]], packer, 1);
  expect(second.packed.length).toBeLessThan(200);
  expect(await eventsOf([...first, second], 1)).toEqual([later]);
});

test('a log whose earlier batches have been deleted reads as empty', async () => {
  expect(await eventsOf(store([[LARGE], [LARGE]]).slice(1), 0)).toEqual([]);
});

test('a reader can leave out the prompts of plain and packed batches alike', async () => {
  const asking = (text) => ({ type: 'call-made', call: { id: 'a', system: text, messages: [{ role: 'user', text }] } });
  const rows = store([[asking('Hi')], [asking(LARGE.text)]]);
  expect(rows.map(({ packed }) => packed !== null)).toEqual([false, true]);
  const entries = await new Unpacker(async () => [], false).entriesOf(rows);
  expect(entries.map(({ event }) => event.call)).toEqual(Array(2).fill({ id: 'a', system: '', messages: [] }));
});

test("a later item is read without the batch that holds the list, though that has its prompt's lines too", async () => {
  const prompt = { type: 'call-made', call: { system: 'Sort this ticket. '.repeat(10) } };
  const list = { type: 'wrote', value: Array.from({ length: 5000 }, () => crypto.randomUUID()) };
  const rows = store([[list, prompt], [prompt], [prompt]]);
  expect(await eventsOf(rows.slice(1), 1)).toEqual([prompt]);
});
