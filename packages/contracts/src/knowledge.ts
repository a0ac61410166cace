import { SEARCH_LIMITS } from '@signalbox/graph';
import { z } from 'zod';
import { displayNameSchema, slugSchema } from './tools.ts';

export const KNOWLEDGE_LIMITS = {
  fileBytes: 25 * 1024 * 1024,
  characters: 10_000_000,
  pages: 3_000,
  readSeconds: 120,
  readBytes: 2 ** 30,
  fetchSeconds: 30,
  urlCharacters: 2_000,
} as const;
export const KNOWLEDGE_EXTENSIONS = [
  ...['.txt', '.text', '.md', '.markdown'],
  ...['.pdf', '.docx', '.html', '.htm', '.csv', '.tsv'],
];

/** Those whose words every supported Postgres can stem. With `simple`, words match only as they are written. */
export const KNOWLEDGE_LANGUAGES = [
  ...['arabic', 'danish', 'dutch', 'english', 'finnish', 'french', 'german', 'greek', 'hindi', 'hungarian'],
  ...['indonesian', 'irish', 'italian', 'lithuanian', 'nepali', 'norwegian', 'portuguese', 'romanian', 'russian'],
  ...['serbian', 'spanish', 'swedish', 'tamil', 'turkish', 'simple'],
];

export const knowledgeFileSchema = z.object({
  id: z.string(),
  /** A web page's is its title, or else its address. */
  name: z.string(),
  url: z.string().optional(),
  bytes: z.number(),
  passages: z.number(),
  /** Of a PDF, from 1. Nothing on them can be found. */
  pagesWithoutText: z.array(z.number()),
  /** Why the embedding model refuses some of it. */
  refusal: z.string().optional(),
  /** A chat's user is shown it when an answer cites it. */
  isPublic: z.boolean(),
  addedAt: z.string(),
});
export type KnowledgeFile = z.infer<typeof knowledgeFileSchema>;

/** An agent's `knowledge` lists slugs, which mean the same on any installation. */
export const knowledgeBaseSchema = z.object({
  slug: z.string(),
  name: z.string(),
  language: z.string(),
  files: z.number(),
});
export type KnowledgeBase = z.infer<typeof knowledgeBaseSchema>;

export const addKnowledgeBaseSchema = z.object({
  slug: slugSchema,
  name: displayNameSchema,
  language: z.enum(KNOWLEDGE_LANGUAGES).default('english'),
});

export const setPublicFilesSchema = z.object({ ids: z.array(z.string()).min(1).max(20_000), isPublic: z.boolean() });

export const passageSchema = z.object({
  /** What a model writes to cite it. */
  mark: z.string(),
  base: z.string(),
  fileId: z.string(),
  /** The file's name, or the web page's title. */
  file: z.string(),
  /** For a PDF, from 1. */
  page: z.number().optional(),
  /** For what was added by its address. */
  url: z.string().optional(),
  /** Whether its file was public when it was found. */
  isPublic: z.boolean(),
  text: z.string(),
});
export type Passage = z.infer<typeof passageSchema>;

/** Also the result of an agent's `knowledge` tool. The best match is first. */
export const passagesSchema = z.object({
  passages: z.array(passageSchema),
  /** Why it searched by words alone, although an embedding model is chosen. */
  notice: z.string().optional(),
});
export type Found = z.infer<typeof passagesSchema>;

export const searchSchema = z.object({
  query: z.string().max(SEARCH_LIMITS.queryCharacters).describe('What to look for.'),
});

/** The query of an upload, whose body is the file. It replaces a file of the same name. */
export const uploadSchema = z.object({
  name: z
    .string()
    .normalize('NFC')
    .min(1)
    .max(255)
    .regex(/^\P{Cc}*$/u),
});

/** It replaces what was read from the same address before. */
export const addPageSchema = z.object({
  url: z
    .url({
      protocol: /^https?$/,
      normalize: true,
      abort: true,
      error: 'Enter an address that starts with https:// or http://.',
    })
    .max(KNOWLEDGE_LIMITS.urlCharacters)
    .refine((url) => !/^\w+:\/\/[^/]*@/.test(url), "An address can't hold a user name or password."),
});

/** How knowledge is searched, and how far each base has been indexed for that. */
export const indexingSchema = z.object({
  /** `denied`: the server has it, and this database user may not turn it on. */
  pgvector: z.enum(['available', 'missing', 'denied']),
  embeddingModel: z.object({ provider: z.string(), model: z.string() }).optional(),
  /** Why passages are not being embedded. They are tried again. */
  problem: z.string().optional(),
  bases: z.array(z.object({ slug: z.string(), passages: z.number(), indexed: z.number() })),
});
export type Indexing = z.infer<typeof indexingSchema>;

export const chooseEmbeddingModelSchema = z.object({
  provider: z.string().min(1).max(100),
  model: z.string().trim().min(1).max(200),
  /** Embeds every passage anew, as when another model now goes by the same name. */
  again: z.boolean().default(false),
});
