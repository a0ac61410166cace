import { z } from 'zod';
import { logEntrySchema } from './run-log.ts';
import { runSummarySchema } from './runs.ts';

/** Model text as it comes. It is not logged: the call's answer replaces it. */
export const textPieceSchema = z.object({
  type: z.literal('text'),
  call: z.string(),
  offset: z.int(),
  text: z.string(),
});
export type TextPiece = z.infer<typeof textPieceSchema>;

/** A piece replaces what stands from its offset on. One past the end is dropped, as the whole text will follow. */
export function withPiece(text: string, piece: Pick<TextPiece, 'offset' | 'text'>): string {
  return piece.offset > text.length ? text : text.slice(0, piece.offset) + piece.text;
}

/**
 * WebSocket /api/runs/:runId/feed?after=SEQ. Every entry past `after` comes once and in order, so a client
 * reconnects with the last `seq` that it has. `run` comes whenever the feed has caught up with the log.
 */
export const feedMessageSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('entries'), entries: z.array(logEntrySchema) }),
  z.object({ type: z.literal('run'), run: runSummarySchema }),
  textPieceSchema,
]);
export type FeedMessage = z.infer<typeof feedMessageSchema>;
