import { setPublicFilesSchema } from '@signalbox/contracts/knowledge';
import { slugParamsSchema } from '@signalbox/contracts/tools';
import { ACCESS_CHANGED } from '../../platform/access/access.ts';
import { personOf } from '../../platform/access/caller.ts';
import { recordAudit } from '../../platform/audit/audit.ts';
import { storable } from '../../platform/database/storable.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import type { App } from '../../platform/http/app.ts';
import type { KnowledgeDeps } from './deps.ts';
import { STORED, shownNameOf } from './files.ts';

export function publicFileRoutes(app: App, { db, pubsub }: KnowledgeDeps): void {
  app.put(
    '/api/knowledge/:slug/public',
    { config: { access: 'admin' }, schema: { params: slugParamsSchema, body: setPublicFilesSchema } },
    async (request, reply) => {
      const { slug } = request.params;
      const { isPublic } = request.body;
      const ids = [...new Set(request.body.ids.map(storable))];
      await db.$transaction(async (tx) => {
        const where = { baseSlug: slug, id: { in: ids }, ...STORED };
        const files = await tx.knowledgeFile.updateManyAndReturn({ where, data: { isPublic } });
        if (files.length < ids.length)
          throw new ApiError(
            404,
            'A file has been removed or replaced, so nothing was changed. Reload, and try again.',
          );
        await recordAudit(tx, {
          actor: personOf(request),
          action: isPublic ? 'knowledge.made-public' : 'knowledge.made-private',
          subject: slug,
          subjectId: slug,
          details: { files: files.map(shownNameOf) },
        });
      });
      // Open chats read their sources again.
      pubsub.publish(ACCESS_CHANGED);
      return reply.status(204).send();
    },
  );
}
