import {
  type ChatRatings,
  chatRatingsSchema,
  type Rating,
  ratedRepliesSchema,
  rateReplySchema,
} from '@signalbox/contracts/ratings';
import { z } from 'zod';
import { notFound } from '../../platform/http/api-error.ts';
import type { App } from '../../platform/http/app.ts';
import { runParams } from '../runs/params.ts';
import { readLines } from './chat-store.ts';
import type { ChatDeps } from './deps.ts';
import { chatParams, findChat, PAGE } from './visitor-chats.ts';

const RATINGS = `${PAGE}/chats/:id/ratings`;
const replyParams = chatParams.extend({ position: z.coerce.number().int().min(0).max(1e9) });

export function ratingRoutes(app: App, deps: ChatDeps): void {
  const { db, database, runs } = deps;
  const config = { access: 'anyone' } as const;
  const response = { 200: chatRatingsSchema };
  const ratingsOf = async (runId: string): Promise<(ChatRatings['ratings'][number] & { ratedAt: Date })[]> =>
    (await db.chatRating.findMany({ where: { runId }, orderBy: { position: 'asc' } })).map((row) => ({
      ...row,
      rating: row.rating as Rating,
    }));

  app.get(RATINGS, { config, schema: { params: chatParams, response } }, async (request) => ({
    ratings: await ratingsOf((await findChat(deps, request.params)).runId),
  }));

  app.put(
    `${RATINGS}/:position`,
    { config, schema: { params: replyParams, body: rateReplySchema, response } },
    async (request) => {
      const { runId } = await findChat(deps, request.params);
      const { position } = request.params;
      const { rating } = request.body;
      const [line] = await readLines(database.pool, runId, position, position + 1);
      if (line?.role !== 'assistant' || line.notice) notFound('reply');
      const reply = { runId, position };
      if (rating === null) await db.chatRating.deleteMany({ where: reply });
      else
        await db.chatRating.upsert({
          where: { runId_position: reply },
          create: { ...reply, rating },
          update: { rating },
        });
      return { ratings: await ratingsOf(runId) };
    },
  );

  app.get(
    '/api/runs/:runId/ratings',
    {
      config: { access: ['tester', 'api-key'] },
      schema: {
        tags: ['Chats'],
        summary: 'List the replies that a visitor rated',
        params: runParams,
        response: { 200: ratedRepliesSchema },
      },
    },
    async (request) => {
      const { id } = await runs.summary(request.params.runId);
      const ratings = await ratingsOf(id);
      const lines = await readLines(database.pool, id, 0, (ratings.at(-1)?.position ?? -1) + 1);
      return {
        ratings: ratings.map(({ position, rating, ratedAt }) => ({
          position,
          rating,
          text: lines[position]?.text ?? '',
          ratedAt: ratedAt.toISOString(),
        })),
      };
    },
  );
}
