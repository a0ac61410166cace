import { z } from 'zod';

export const RATINGS = ['good', 'bad'] as const;
const ratingSchema = z.enum(RATINGS);
export type Rating = z.infer<typeof ratingSchema>;

/** PUT /api/public/chat/:token/chats/:chatId/ratings/:position → ChatRatings. Null takes a rating back. */
export const rateReplySchema = z.object({ rating: ratingSchema.nullable() });

const ratedSchema = z.object({
  position: z.int().describe("The reply's place among the chat's messages, from 0."),
  rating: ratingSchema,
});

/** GET /api/public/chat/:token/chats/:chatId/ratings */
export const chatRatingsSchema = z.object({ ratings: z.array(ratedSchema) });
export type ChatRatings = z.infer<typeof chatRatingsSchema>;

/** GET /api/runs/:runId/ratings */
export const ratedRepliesSchema = z.object({
  ratings: z.array(ratedSchema.extend({ text: z.string(), ratedAt: z.string() })),
});
