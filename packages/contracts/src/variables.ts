import { z } from 'zod';

export const VARIABLE_LIMITS = { nameCharacters: 100, textCharacters: 2000, descriptionCharacters: 200 };
const { nameCharacters, textCharacters, descriptionCharacters } = VARIABLE_LIMITS;

export const variableNameSchema = z
  .string()
  .max(nameCharacters, `A name holds at most ${nameCharacters} characters`)
  .regex(/^[A-Za-z][A-Za-z0-9_]*$/, 'A name starts with a letter, and holds only letters, digits and _');

const valueSchema = z.union(
  [z.string().max(textCharacters, `A text holds at most ${textCharacters} characters`), z.number(), z.boolean()],
  'A variable is text, a number, true or false',
);

/** PUT /api/variables/:name → Variable. DELETE removes one, and gives 409 while a published flow reads it. */
export const saveVariableSchema = z.object({
  value: valueSchema,
  description: z.string().trim().max(descriptionCharacters).default(''),
});

/** POST /api/variables → 201 Variable. 409 if the name is taken. */
export const newVariableSchema = saveVariableSchema.extend({ name: variableNameSchema });

export const variableSchema = z.object({
  name: z.string(),
  value: valueSchema,
  description: z.string(),
  updatedAt: z.iso.datetime(),
  updatedBy: z.string(),
});
export type Variable = z.infer<typeof variableSchema>;

/** GET /api/variables, by name. */
export const variableListSchema = z.object({ variables: z.array(variableSchema) });
