import { z } from 'zod';
import { StartupError } from './startup-error.ts';

export type Environment = Record<string, string | undefined>;

/** Reads environment variables. Each message in the schema completes the sentence "NAME must be …". */
export function parseSettings<Schema extends z.ZodObject>(schema: Schema, env: Environment): z.output<Schema> {
  // Compose files and shells often pass a variable that is unset as empty text.
  const result = schema.safeParse(Object.fromEntries(Object.entries(env).filter(([, value]) => value !== '')));
  if (result.success) return result.data;
  const faults = new Set(result.error.issues.map(({ path, message }) => `${String(path[0])} must be ${message}.`));
  throw new StartupError([...faults].join(' '));
}

export function wholeNumberSetting(min: number, max: number): z.ZodType<number> {
  const message = `a whole number from ${min} to ${max}`;
  return z.string().regex(/^\d+$/, message).transform(Number).pipe(z.number().min(min, message).max(max, message));
}

export const switchSetting = z.stringbool('true or false');
