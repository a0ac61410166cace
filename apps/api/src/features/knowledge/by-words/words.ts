/** Scripts that put no space between words, and Korean, which joins its particles on. */
const UNSPACED = ['Han', 'Hiragana', 'Katakana', 'Hangul', 'Thai', 'Lao', 'Khmer', 'Myanmar']
  .map((script) => `\\p{sc=${script}}`)
  .join('');
const UNSPACED_RUN = new RegExp(`[${UNSPACED}ー]+`, 'gu');
/** A hyphen at the end of a line may belong to the word or only break it, so it is read both ways. */
const HYPHENATED = /(?<!\p{L})(\p{L}+)-\n(\p{L}+)/gu;

/**
 * A text as the words that Postgres is to stem, for passages and queries alike. Left to itself, Postgres would split
 * and lower-case by the database's locale, and would take a whole Chinese sentence for one word.
 */
export function wordsOf(text: string): string {
  const plain = text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(HYPHENATED, '$1 $2 $1$2');
  const words = plain.replace(UNSPACED_RUN, pairsOf).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return words.map(withBareSpelling).join(' ');
}

/** Overlapping pairs find a word wherever it begins. A Chinese character is often a word by itself. */
function pairsOf(run: string): string {
  const letters = run.match(/\P{M}\p{M}*/gu) ?? [];
  const pairs = letters.slice(1).map((letter, index) => letters[index] + letter);
  const singles = letters.filter((letter) => letters.length === 1 || /\p{sc=Han}/u.test(letter));
  return ` ${[...pairs, ...singles].join(' ')} `;
}

/** People leave accents out when they type, while a stemmer needs them, so both spellings are kept. */
function withBareSpelling(word: string): string {
  const bare = word
    .normalize('NFD')
    .replace(/(?<=[\p{sc=Latin}\p{sc=Greek}\p{sc=Arabic}\p{sc=Hebrew}])\p{M}+/gu, '')
    .normalize('NFC');
  return bare === word ? word : `${word} ${bare}`;
}
