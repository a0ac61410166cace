import {
  erasedSchema,
  eraseUserSchema,
  heldUserSchema,
  USERS_PAGE,
  userQuerySchema,
  userRunsQuerySchema,
  userRunsSchema,
  usersQuerySchema,
  usersSchema,
} from '@signalbox/contracts/users';
import { personOf } from '../../platform/access/caller.ts';
import type { App } from '../../platform/http/app.ts';
import { SUMMARY, summaryOf } from '../../runtime/log/summaries.ts';
import type { UserDeps } from './deps.ts';
import { eraseUser } from './erase.ts';
import { heldValues } from './held-values.ts';

const matching = (table: string, test: string): string => `
  (select distinct "userId" as id from ${table} where "userId" > $2 and (strpos(lower("userId"), lower($1)) > 0 ${test})
    order by 1 limit ${USERS_PAGE})`;

const LIST = `
  with page as (
    ${matching('runs', `or starts_with("startedBy", 'WhatsApp ') and strpos("startedBy", $1) > 9`)}
    union ${matching('memory_values', '')} union ${matching('audit_entries', '')}
    union ${matching('data_rows', '')}
    order by id limit ${USERS_PAGE})
  select id, runs, "values", greatest("ranAt", "wroteAt", "auditedAt", "copiedAt") at time zone 'utc' as "lastSeenAt"
  from page,
    lateral (select count(*)::int as runs, max("leasedAt") as "ranAt" from runs where "userId" = page.id) ran,
    lateral (select count(*)::int as "values", max("updatedAt") as "wroteAt" from memory_values where "userId" = page.id) wrote,
    lateral (select max(at) as "auditedAt" from audit_entries where "userId" = page.id) audited,
    lateral (
      select max("createdAt") as "copiedAt" from data_rows join data_sets on data_sets.id = "dataSetId"
      where "userId" = page.id) copied
  order by id`;

export function userRoutes(app: App, deps: UserDeps): void {
  const { database, db } = deps;
  const config = { access: 'admin' } as const;

  app.get(
    '/api/users',
    { config, schema: { querystring: usersQuerySchema, response: { 200: usersSchema } } },
    async ({ query }) => {
      const { rows } = await database.pool.query(LIST, [query.search, query.after]);
      const users = rows.map((row) => ({ ...row, lastSeenAt: row.lastSeenAt.toISOString() }));
      return { users, next: users[USERS_PAGE - 1]?.id ?? null };
    },
  );

  app.get(
    '/api/users/held',
    { config, schema: { querystring: userQuerySchema, response: { 200: heldUserSchema } } },
    async ({ query }) => {
      const run = { userId: query.id };
      return {
        runs: await db.run.count({ where: run }),
        chats: await db.run.count({ where: { ...run, chat: true } }),
        files: await db.file.count({ where: { runs: { some: { run } } } }),
        reviews: await db.review.count({ where: { run } }),
        ratings: await db.chatRating.count({ where: { run } }),
        dataRows: await db.dataRow.count({ where: run }),
        values: await heldValues(db, { userId: query.id }),
      };
    },
  );

  app.get(
    '/api/users/runs',
    { config, schema: { querystring: userRunsQuerySchema, response: { 200: userRunsSchema } } },
    async ({ query }) => {
      const file = { select: { id: true, name: true, type: true, size: true } };
      const rows = await db.run.findMany({
        where: { userId: query.id, id: { lt: query.cursor } },
        select: { ...SUMMARY, flow: { select: { name: true } }, files: { select: { file } } },
        orderBy: { id: 'desc' },
        take: USERS_PAGE,
      });
      const runs = rows.map(({ flow, files, ...row }) => ({
        ...summaryOf(row),
        flowName: flow.name,
        files: files.map((held) => held.file),
      }));
      return { runs, next: runs[USERS_PAGE - 1]?.id ?? null };
    },
  );

  app.post(
    '/api/users/erase',
    { config, schema: { body: eraseUserSchema, response: { 200: erasedSchema } } },
    (request) => eraseUser(deps, personOf(request), request.body.id, request.body.keepKeyed),
  );
}
