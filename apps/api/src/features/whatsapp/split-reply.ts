import { TEXT_CHARACTERS } from '@signalbox/providers/tools/whatsapp';

/** The best places to break, first: after a paragraph, a line, a sentence, a word. */
const BREAKS = [/\n\s*\n/g, /\n/g, /[.!?]\s|[。！？]/g, /\s/g];

/** A reply as messages that each fit. It counts UTF-16 units, which is never fewer than Meta's characters. */
export function splitReply(reply: string, limit = TEXT_CHARACTERS): string[] {
  const parts: string[] = [];
  let rest = reply.trim();
  while (rest.length > limit) {
    const end = breakIn(rest, limit);
    parts.push(rest.slice(0, end).trimEnd());
    rest = rest.slice(end).trimStart();
  }
  return rest === '' ? parts : [...parts, rest];
}

function breakIn(text: string, limit: number): number {
  for (const pattern of BREAKS) {
    const last = [...text.slice(0, limit).matchAll(pattern)].at(-1);
    if (last && last.index >= limit / 2) return last.index + last[0].length;
  }
  // With no space in reach, at least not inside a letter or an emoji.
  return new Intl.Segmenter().segment(text.slice(0, 2 * limit)).containing(limit)?.index || limit;
}
