import { KNOWLEDGE_LIMITS } from '@signalbox/contracts/knowledge';

/** Its message goes on from the file's name. */
export class UnreadableFile extends Error {}

export function checkLength(characters: number): void {
  if (characters <= KNOWLEDGE_LIMITS.characters) return;
  const limit = KNOWLEDGE_LIMITS.characters.toLocaleString('en');
  throw new UnreadableFile(`has more text than the limit of ${limit} characters. Split it into several files.`);
}
