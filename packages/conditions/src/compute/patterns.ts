import { RE2JS } from 're2js';
import { CHECK_LIMITS, LIMIT_MESSAGES } from '../limits.ts';
import { Refusal, type Truth, UNDECIDED } from './answer.ts';

/** In instructions, as a short pattern such as `a{1000}` compiles to a long program. Each takes up to 300 bytes. */
const KEPT_SIZE = 100_000;
const LEAST_SIZE = 100;
const compiled = new Map<string, RE2JS | string>();
let keptSize = 0;

/** The pattern, ready to run, or why it can't. */
function compilePattern(pattern: string): RE2JS | string {
  if (pattern.length > CHECK_LIMITS.characters) return LIMIT_MESSAGES.characters;
  let result = compiled.get(pattern);
  if (result !== undefined) return result;
  try {
    result = RE2JS.compile(pattern);
  } catch (error) {
    result = `This is not an RE2 pattern: ${(error as Error).message.replace('error parsing regexp: ', '')}.`;
  }
  // A pattern can come from a run's input, so there is no end to them.
  const size = Math.max(LEAST_SIZE, pattern.length, typeof result === 'string' ? 0 : result.programSize());
  keptSize += size;
  if (keptSize > KEPT_SIZE) {
    compiled.clear();
    keptSize = size;
  }
  compiled.set(pattern, result);
  return result;
}

export function patternFault(pattern: string): string | undefined {
  const result = compilePattern(pattern);
  return typeof result === 'string' ? result : undefined;
}

/** The first group, or the whole match of a pattern that has none. */
export function extractPattern(text: string, pattern: string): string | undefined | Refusal {
  const result = compilePattern(pattern);
  if (typeof result === 'string') return new Refusal(result.replace(/^T(.*)\.$/s, 't$1'));
  const matcher = result.matcher(text);
  return matcher.find() ? (matcher.group(Math.min(1, result.groupCount())) ?? undefined) : undefined;
}

export function matchesPattern(text: string, pattern: string): Truth {
  const result = compilePattern(pattern);
  return typeof result === 'string' ? UNDECIDED : result.test(text);
}
