import { z } from 'zod';

export const variableValueSchema = z.union(
  [z.string(), z.number(), z.boolean()],
  'A variable is text, a number, true or false',
);
export type VariableValue = z.infer<typeof variableValueSchema>;

/** What `env` reads, by name. */
export const variablesSchema = z.record(z.string(), variableValueSchema);
export type Variables = z.infer<typeof variablesSchema>;
