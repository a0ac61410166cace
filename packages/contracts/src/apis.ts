import { z } from 'zod';
import { displayNameSchema, slugSchema, webUrlSchema } from './tools.ts';

export const API_LIMITS = { documentBytes: 32 * 2 ** 20, operations: 300 } as const;

/** An OpenAPI document as JSON or YAML text, or where to fetch it. */
const apiDocumentSchema = z
  .object({ text: z.string().optional(), url: webUrlSchema.optional() })
  .refine(({ text, url }) => (text === undefined) !== (url === undefined), 'Give either its text or its URL');
export type ApiDocument = z.infer<typeof apiDocumentSchema>;
export const readApiSchema = z.object({ document: apiDocumentSchema });

export const apiOutlineSchema = z.object({
  title: z.string(),
  /** With each variable at its default. */
  servers: z.array(z.string()),
  /** How the document says to sign in, in words. */
  signIns: z.array(z.string()),
  operations: z.array(
    z.object({
      name: z.string(),
      method: z.string(),
      path: z.string(),
      title: z.string(),
      tags: z.array(z.string()),
      deprecated: z.boolean(),
      /** Where it has a server of its own. */
      server: z.string().optional(),
      /** Why it can't be imported. */
      problem: z.string().optional(),
    }),
  ),
});
export type ApiOutline = z.infer<typeof apiOutlineSchema>;

const apiFields = z.object({
  name: displayNameSchema,
  baseUrl: webUrlSchema.regex(/^[^{}#]*$/, 'Put a value in place of each {variable}, and leave out any #'),
  credential: slugSchema.nullable().default(null),
});
const operationsSchema = z
  .array(z.string())
  .min(1, 'Choose an operation')
  .max(API_LIMITS.operations, `Choose at most ${API_LIMITS.operations} operations`);

export const addApiSchema = apiFields.extend({
  slug: slugSchema,
  document: apiDocumentSchema,
  operations: operationsSchema,
});
/** With a document, the operations named replace those imported before. Without one, they stay. */
export const saveApiSchema = apiFields
  .extend({ document: apiDocumentSchema.optional(), operations: operationsSchema.optional() })
  .refine(({ document, operations }) => !document === !operations, 'Give the document and its operations together');
export type SaveApi = z.infer<typeof saveApiSchema>;

export const importedApiSchema = z.object({
  slug: z.string(),
  name: z.string(),
  baseUrl: z.string(),
  credential: z.string().nullable(),
  documentUrl: z.string().nullable(),
  operations: z.array(z.string()),
});
export type ImportedApi = z.infer<typeof importedApiSchema>;
