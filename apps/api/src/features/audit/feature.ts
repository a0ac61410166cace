import { Readable } from 'node:stream';
import { auditActionsSchema, auditFilterSchema, auditPageSchema, auditQuerySchema } from '@signalbox/contracts/audit';
import { asDownload } from '../../platform/http/download.ts';
import type { Feature } from '../../platform/http/feature.ts';
import { auditCsv } from './csv.ts';
import type { AuditDeps } from './deps.ts';
import { auditActions, searchAudit } from './search.ts';

const PAGE_SIZE = 50;
const config = { access: 'admin' } as const;

export function auditFeature({ db }: AuditDeps): Feature {
  return {
    routes(app) {
      app.get(
        '/api/audit',
        { config, schema: { querystring: auditQuerySchema, response: { 200: auditPageSchema } } },
        ({ query }) => searchAudit(db, query, PAGE_SIZE, query.cursor),
      );

      app.get('/api/audit/actions', { config, schema: { response: { 200: auditActionsSchema } } }, async () => ({
        actions: await auditActions(db),
      }));

      app.get('/api/audit/export', { config, schema: { querystring: auditFilterSchema } }, ({ query }, reply) =>
        asDownload(reply, 'signalbox-audit.csv', 'text/csv').send(
          Readable.from(auditCsv(db, query), { highWaterMark: 1 }),
        ),
      );
    },
  };
}
