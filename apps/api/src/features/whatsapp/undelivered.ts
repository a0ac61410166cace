import { type Undelivered, undeliveredListSchema } from '@signalbox/contracts/whatsapp';
import type { Db } from '../../platform/database/database.ts';
import type { App } from '../../platform/http/app.ts';
import { PEOPLE_AND_KEYS as config, runParams as params } from '../runs/params.ts';
import type { WhatsAppDeps } from './deps.ts';

const MOST_OF_A_RUN = 1000;

const COLUMNS = 'sent.id, sent."runId", sent.step, sent."to", sent.text, sent."createdAt"';
const UNDELIVERED = `
  select failed.*, runs."flowId" from (
    select ${COLUMNS}, sent.error from whatsapp_outgoing sent where state = 'failed'
    union all
    select ${COLUMNS}, status.error from whatsapp_outgoing sent join whatsapp_statuses status using ("messageId")
    where status.error is not null
  ) failed join runs on runs.id = "runId"
  where $1::uuid is null or "runId" = $1::uuid order by failed."createdAt" desc, failed.id desc limit $2`;

/** Newest first. They are kept beside a run's log, as Meta may report one long after that has closed. */
export async function readUndelivered(db: Db, runId: string | undefined, limit: number): Promise<Undelivered[]> {
  type Row = Omit<Undelivered, 'at'> & { id: string; createdAt: Date };
  const rows = await db.$queryRawUnsafe<Row[]>(UNDELIVERED, runId ?? null, limit);
  return rows.map(({ id: _id, createdAt, ...row }) => ({ ...row, at: createdAt.toISOString() }));
}

export function undeliveredRoute(app: App, { db, runs }: WhatsAppDeps): void {
  const summary = "List a run's WhatsApp messages that were not delivered";
  app.get(
    '/api/runs/:runId/undelivered',
    { config, schema: { tags: ['Runs'], summary, params, response: { 200: undeliveredListSchema } } },
    async (request) => {
      const { id } = await runs.summary(request.params.runId);
      return { messages: (await readUndelivered(db, id, MOST_OF_A_RUN)).reverse() };
    },
  );
}
