import { stripVTControlCharacters } from 'node:util';
import { storable } from '../../platform/database/storable.ts';

const LONGEST = 1200;
const SHORTEST = 200;

/** Where a passage may end, best first: before a heading, or after a paragraph, sentence, line or word. */
const BREAKS = [/\n(?=#{1,6} )/g, /\n\n/g, /[.!?؟।]\s|[。！？]/g, /\n/g, /\s/g];

/** Cuts a text into pieces that an agent can be handed a few of. */
export function passagesOf(written: string): string[] {
  const text = tidy(written);
  const passages: string[] = [];
  for (let start = 0; start < text.length; ) {
    const ahead = text.slice(start, start + LONGEST);
    const length = start + LONGEST < text.length ? bestBreakIn(ahead) : ahead.length;
    passages.push(ahead.slice(0, length).trim());
    start += length;
  }
  return passages.filter((passage) => /[\p{L}\p{N}]/u.test(passage));
}

/** Takes out what differs only by the program that saved the file. */
function tidy(text: string): string {
  return stripVTControlCharacters(storable(text))
    .normalize('NFC')
    .replace(/\r\n?/g, '\n')
    .replace(/(?![\n\t])\p{Cc}/gu, ' ')
    .replace(/[^\S\n]+\n?/g, (spaces) => (spaces.endsWith('\n') ? '\n' : spaces))
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}

function bestBreakIn(text: string): number {
  for (const pattern of BREAKS) {
    const last = [...text.matchAll(pattern)].at(-1);
    if (last && last.index >= SHORTEST) return last.index + last[0].length;
  }
  const endsInHalfALetter = /[\uD800-\uDBFF]$/.test(text);
  return text.length - Number(endsInHalfALetter);
}
