import { BestIds } from '../best-ids.ts';

// A bit for each number of an embedding tells roughly where it lies, in a sixteenth of the room. Many models give all
// texts much the same direction, so a bit tells which side of that centre the number is on, and not which side of zero.

const ID_BYTES = 4;
/** Postgres puts a `varbit`'s length before its bits. */
const HEAD_BYTES = ID_BYTES + 4;
/** Comparing in full costs by the number, and the fewer numbers an embedding has, the less its signs tell. */
const NUMBERS_COMPARED = 153_600;
const SHORTEST_LIST = 100;
const LONGEST_LIST = 1000;

/** Texts that have little in common, so that what their embeddings share is the model's own. */
export const SAMPLE_TEXTS = [
  'The invoice is due in thirty days, and interest is charged on late payments.',
  'To reset the device, hold its power button until the light blinks twice.',
  'Simmer the onions in butter, then add the rice and a cup of stock.',
  'The court held that the contract was void, and dismissed the appeal.',
  'Patients who took the drug had lower blood pressure after six weeks.',
  'The function returns null if the key is missing from the table.',
  'Trains to the airport leave every twenty minutes from platform four.',
  'She scored in the last minute, and her team went through to the final.',
  'Glaciers carved these valleys during the last ice age.',
  'Employees may carry five days of leave over to the next year.',
  'The second movement opens with a slow theme for the cellos.',
  'Revenue rose by 12% in the third quarter, while margins fell.',
  'Water the seedlings in the morning, and keep them out of the wind.',
  'Thank you for your message. We are sorry that your parcel came late.',
  'The treaty ended the war and moved the border to the river.',
  'Pupils learn to add fractions before they multiply them.',
];

export function centreOf(vectors: number[][]): number[] {
  const units = vectors.map(unitOf);
  return (units[0] ?? []).map((_, at) => {
    const sum = units.reduce((total, unit) => total + (unit[at] ?? 0), 0);
    return Number((sum / units.length).toFixed(5));
  });
}

/** As the text of a `varbit`. */
export function signsOf(vector: number[], centre: number[]): string {
  return offsetOf(vector, centre)
    .map((value) => Number(value > 0))
    .join('');
}

/**
 * The ids that are worth comparing in full with `asked`. Each of `lists` holds passages end to end: an id, then its
 * signs as Postgres sends them. A passage scores the sum of the question's numbers where its own bit is set.
 */
export function shortlist(lists: Uint8Array[], asked: number[], centre: number[], wanted: number): number[] {
  const size = Math.min(Math.max(Math.ceil(NUMBERS_COMPARED / asked.length), SHORTEST_LIST), LONGEST_LIST);
  const best = new BestIds(Math.max(size, 2 * wanted));
  const width = Math.ceil(asked.length / 8);
  // Four bytes are read at a time, so the first read may begin in the head, whose bits count for nothing.
  const lead: number[] = Array((-width & 3) * 8).fill(0);
  const sums = sumsByByte([...lead, ...offsetOf(asked, centre)]);
  for (const list of lists) offerAll(list, HEAD_BYTES + width, sums, best);
  return best.ids();
}

function offerAll(list: Uint8Array, passageBytes: number, sums: Float32Array, best: BestIds): void {
  const view = new DataView(list.buffer, list.byteOffset, list.length);
  const bytesRead = sums.length >> 8;
  for (let start = 0; start < list.length; start += passageBytes) {
    const first = start + passageBytes - bytesRead;
    let score = 0;
    for (let byte = 0; byte < bytesRead; byte += 4) {
      const bits = view.getInt32(first + byte, true);
      const table = byte << 8;
      score +=
        (sums[table + (bits & 255)] as number) +
        (sums[table + 256 + ((bits >> 8) & 255)] as number) +
        (sums[table + 512 + ((bits >> 16) & 255)] as number) +
        (sums[table + 768 + (bits >>> 24)] as number);
    }
    best.offer(view.getInt32(start), score);
  }
}

/** For each eight numbers, their sum under each of the 256 bytes, whose highest bit stands for the first. */
function sumsByByte(numbers: number[]): Float32Array {
  const sums = new Float32Array(Math.ceil(numbers.length / 8) << 8);
  for (let start = 0; start < sums.length; start += 256) {
    for (let bit = 0; bit < 8; bit++) {
      const value = numbers[(start >> 5) + 7 - bit] ?? 0;
      const span = 1 << bit;
      for (let lower = start; lower < start + span; lower++) sums[lower + span] = (sums[lower] as number) + value;
    }
  }
  return sums;
}

function offsetOf(vector: number[], centre: number[]): number[] {
  return unitOf(vector).map((value, at) => value - (centre[at] ?? 0));
}

function unitOf(vector: number[]): number[] {
  const length = Math.sqrt(vector.reduce((sum, value) => sum + value * value, 0)) || 1;
  return vector.map((value) => value / length);
}
