import { z } from 'zod';

/** Every answer with a status of 400 or more has this body. */
export const errorSchema = z.object({
  error: z.object({
    code: z.string().describe('For programs: it never changes between versions.'),
    message: z.string().describe('For people: the cause, and what to do.'),
    field: z.string().optional().describe('The part of the request at fault, as a dotted path.'),
    details: z.unknown().optional(),
  }),
});
export type ErrorBody = z.infer<typeof errorSchema>;

/** The code of an error that has no more particular one. */
export const ERROR_CODES = {
  400: 'invalid',
  401: 'signed-out',
  403: 'forbidden',
  404: 'not-found',
  409: 'conflict',
  413: 'too-large',
  415: 'unsupported-type',
  429: 'rate-limited',
  500: 'internal',
  503: 'unavailable',
  507: 'disk-full',
} as const;
