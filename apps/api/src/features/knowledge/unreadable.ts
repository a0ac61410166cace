import { KNOWLEDGE_LIMITS } from '@signalbox/contracts/knowledge';

/** Its message goes on from the file's name. */
export class UnreadableFile extends Error {}

export function checkLength(characters: number): void {
  if (characters > KNOWLEDGE_LIMITS.characters) throw tooLarge('text', KNOWLEDGE_LIMITS.characters, ' characters');
}

export function checkPages(pages: number): void {
  if (pages > KNOWLEDGE_LIMITS.pages) throw tooLarge('pages', KNOWLEDGE_LIMITS.pages);
}

function tooLarge(what: string, limit: number, unit = ''): UnreadableFile {
  const shown = limit.toLocaleString('en') + unit;
  return new UnreadableFile(`has more ${what} than the limit of ${shown}. Split it into several files.`);
}
