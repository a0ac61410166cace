// A made-up language whose words are as unevenly used as those of English, and embeddings of texts in it.

const VOCABULARY = 30_000;
/** The commonest words are ones that a search ignores. */
const STOP_WORDS =
  `the of and to a in is that for it as with on be by at this are or from an not you your we can will have has if
  was but all our they which when their there been more any do how what no so about into than`.split(/\s+/);
const SYLLABLES = [...'bdfgkmnprtvz'].flatMap((consonant) => [...'aou'].map((vowel) => consonant + vowel));
const DIMENSIONS = 1536;

function randomFrom(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    const mixed = Math.imul(state ^ (state >>> 15), state | 1);
    return (((mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61)) ^ mixed) >>> 0) / 2 ** 32;
  };
}

const WORDS = Array.from({ length: VOCABULARY }, (_, rank) => {
  const digits = [...rank.toString(SYLLABLES.length)];
  return STOP_WORDS[rank] ?? `${digits.map((digit) => SYLLABLES[Number.parseInt(digit, SYLLABLES.length)]).join('')}x`;
});
const RANKS = new Map(WORDS.map((word, rank) => [word, rank]));

/** By Zipf's law: the word of rank n is used 1/n as often as the first. */
export function sentences(seed: number, words: number): () => string {
  const random = randomFrom(seed);
  const word = () => WORDS[Math.floor(VOCABULARY ** random()) - 1];
  return () => `${Array.from({ length: words }, word).join(' ')}.`;
}

/** Words that are each in about a tenth of the passages or more, as a subject's own terms are in documents about it. */
export function commonWords(seed: number, words: number): () => string {
  const random = randomFrom(seed);
  const word = () => WORDS[STOP_WORDS.length + Math.floor(random() * 100)];
  return () => Array.from({ length: words }, word).join(' ');
}

const directions = new Map<number, Float32Array>();

/** The sum of a random direction for each word, so that texts which share words lie near each other. */
export function embeddingOf(text: string): number[] {
  const sum = new Float32Array(DIMENSIONS);
  for (const word of text.match(/\w+/g) ?? []) {
    const rank = RANKS.get(word) ?? VOCABULARY;
    if (rank < STOP_WORDS.length) continue;
    const random = randomFrom(rank);
    const direction = directions.get(rank) ?? sum.map(() => random() - 0.5);
    directions.set(rank, direction);
    for (let at = 0; at < DIMENSIONS; at++) sum[at] = (sum[at] as number) + (direction[at] as number);
  }
  return Array.from(sum, (value) => Math.round(value * 100));
}
