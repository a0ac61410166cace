import { centreOf, SAMPLE_TEXTS, shortlist, signsOf } from '../features/knowledge/by-meaning/signs.ts';

interface Library {
  dimensions: number;
  /** The cosine between the embeddings of texts that have nothing to do with each other. */
  shared: number;
  /** How many passages each has. All are searched together, and the questions are about each in turn. */
  bases: number[];
  questions: number;
}

const WANTED = 5;
const TOPICS_PER_BASE = 300;

/** Of the five passages nearest to a question by an exact search, the share that the shortlist holds. */
export function recallOf({ dimensions, shared, bases, questions }: Library): number {
  const nextBase = clusteredVectors(dimensions, shared);
  // The samples are given a subject of their own, as they are unlike any base's passages.
  const centre = centreOf(SAMPLE_TEXTS.map(nextBase()));
  const makers = bases.map(nextBase);
  const vectors = makers.flatMap((make, at) => Array.from({ length: bases[at] ?? 0 }, make));
  const lists = [Buffer.concat(vectors.map((vector, id) => recordOf(id, signsOf(vector, centre))))];
  const asked = makers.flatMap((make) => Array.from({ length: questions / bases.length }, make));
  const found = asked.flatMap((question) => {
    const listed = shortlist(lists, question, centre, WANTED);
    const exact = vectors.map((vector, id) => ({ id, cosine: dot(vector, question) }));
    const nearest = exact.sort((a, b) => b.cosine - a.cosine).slice(0, WANTED);
    return nearest.filter(({ id }) => listed.includes(id));
  });
  return found.length / (asked.length * WANTED);
}

/** A unit vector mixes the model's own direction, its base's subject, a main and a lesser topic, and noise. */
function clusteredVectors(dimensions: number, shared: number): () => () => number[] {
  let state = 1;
  const random = () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
  const direction = () => new Float64Array(dimensions).map(() => random() + random() - 1);
  const common = direction();
  return () => {
    const subject = direction();
    const topics = Array.from({ length: TOPICS_PER_BASE }, direction);
    const topic = () => topics[Math.floor(random() * topics.length)] as Float64Array;
    return () => {
      const vector: number[] = Array(dimensions).fill(0);
      const own = Math.sqrt(1 - shared);
      addTo(vector, common, Math.sqrt(shared));
      addTo(vector, subject, 0.55 * own);
      addTo(vector, topic(), 0.45 * own);
      addTo(vector, topic(), 0.35 * own);
      addTo(vector, direction(), 0.6 * own);
      const length = Math.sqrt(dot(vector, vector));
      return vector.map((value) => value / length);
    };
  };
}

function addTo(vector: number[], part: Float64Array, weight: number): void {
  for (let at = 0; at < part.length; at++) vector[at] = (vector[at] as number) + weight * (part[at] as number);
}

function dot(a: number[], b: number[]): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += (a[at] as number) * (b[at] as number);
  return sum;
}

function recordOf(id: number, signs: string): Uint8Array {
  const head = Buffer.alloc(8);
  head.writeInt32BE(id);
  head.writeInt32BE(signs.length, 4);
  return Buffer.concat([head, Buffer.from((signs.match(/.{8}/g) ?? []).map((byte) => Number.parseInt(byte, 2)))]);
}
