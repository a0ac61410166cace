import { constants, deflateRawSync, inflateRawSync } from 'node:zlib';

/**
 * A value in a packed event. An object has packed members, and a scalar stands for itself. A list says what it is:
 * - `is`: the value that follows, as it stands
 * - `json`: the value whose JSON is the part at this address
 * - `text`: the text whose lines are the parts at these addresses
 * - `list`: the list whose items, packed and as JSON, are the parts at these addresses
 */
export type Packed =
  | string
  | number
  | boolean
  | null
  | undefined
  | { [key: string]: Packed }
  | ['is', unknown]
  | ['json', number]
  | ['text' | 'list', Steps];

/** A part is a text that a log stores once, in the batch that first needed it. */
export interface PackedBatch {
  parts: string[];
  events: Packed[];
}

export const PARTS_PER_BATCH = 10_000_000;

export function addressOf(lastSeq: number, index: number): number {
  return lastSeq * PARTS_PER_BATCH + index;
}

/** Addresses, each as its distance from the one before, which compresses to almost nothing. Null is an empty text. */
type Steps = (number | null)[];

export function stepsOf(addresses: (number | null)[]): Steps {
  let last = 0;
  return addresses.map((address) => {
    if (address === null) return null;
    const step = address - last;
    last = address;
    return step;
  });
}

export function addressesOf(steps: Steps): (number | null)[] {
  let last = 0;
  return steps.map((step) => {
    if (step === null) return null;
    last += step;
    return last;
  });
}

/** Primes the compression with what most batches hold. Stored batches can't be read without it, so it never changes. */
const dictionary = Buffer.from(
  [
    '{"type":"step-started","step":"","execution":1,"previous":["json",{"type":"step-finished","status":"ok","result":',
    '{"type":"wrote","key":"","value":"order":{"type":"moved","from":"","to":"","by":"","connection":"',
    '{"type":"decided","id":"","verdict":"false","reason":"{"type":"tool-sent","kind":"tool","tool":"http","args":',
    '"kind":"judge","questions":"subject":{"firstOnly":true"kind":"extract","fields":"transcript":["list",[',
    '{"parts":["{\\"role\\":\\"assistant\\",\\"text\\":[\\"text\\",[000000]]}","{\\"role\\":\\"user\\",\\"text\\":\\"',
    '"],"events":[{"type":"message-sent","text":["text",[{"type":"said","role":"user","text":',
    '{"type":"call-made","call":{"kind":"agent","key":"","turn":1,"instructions":"","messages":["list",[',
    '"spoken":true,"agent":["is",{"id":"","name":""}],"system":["text",[,null,',
    '"tools":["is",[]],"knowledge":["is",[]],"handOffs":["is",[]],"signals":["is",[]],"id":"@1.agent.',
    '{"type":"call-answered","call":"","answer":{"text":"usage":["is",{"model":"","inputTokens":,"outputTokens":',
    '{"type":"said","role":"assistant","text":{"type":"run-waiting","for":"message","outcome":null}]}',
  ].join(''),
);

export function compress(batch: PackedBatch): Buffer {
  return deflateRawSync(JSON.stringify(batch), { dictionary, level: constants.Z_BEST_SPEED });
}

export function decompress(packed: Buffer): PackedBatch {
  return JSON.parse(inflateRawSync(packed, { dictionary }).toString());
}
