import { z } from 'zod';

/** POST /api/files, whose body is the file. */
export const uploadFileSchema = z.object({
  name: z.string().min(1).describe('Such as invoice.pdf. With no Content-Type, its ending tells the type.'),
});

export const fileRefSchema = z.object({
  id: z.string(),
  name: z.string(),
  type: z.string().describe('The media type.'),
  size: z.number().describe('In bytes.'),
});
