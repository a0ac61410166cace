import { fileRefSchema, uploadFileSchema } from '@signalbox/contracts/files';
import { RUN_LIMITS } from '@signalbox/graph';
import type { FastifyContextConfig } from 'fastify';
import { callerOf } from '../../platform/access/caller.ts';
import { hiddenFlowIds } from '../../platform/access/visible-flows.ts';
import { notFound } from '../../platform/http/api-error.ts';
import type { App } from '../../platform/http/app.ts';
import { idParams } from '../../platform/http/params.ts';
import { leaveBodiesUnread } from '../../platform/webhooks/raw-body.ts';
import { sendFile } from '../../runtime/files/send-file.ts';
import { uploadIn } from '../../runtime/files/upload.ts';
import type { FileDeps } from './deps.ts';

/** Those who may read runs. */
const config = { access: ['tester', 'api-key'] } satisfies FastifyContextConfig;

export function fileRoutes(app: App, { db, files }: FileDeps): void {
  leaveBodiesUnread(app);

  app.post(
    '/api/files',
    {
      config,
      schema: {
        tags: ['Files'],
        summary: 'Upload a file',
        description: "The body is the file. Put the answer in a run's input within a day, with the same key.",
        querystring: uploadFileSchema,
        response: { 201: fileRefSchema },
      },
    },
    async (request, reply) => {
      const file = uploadIn(request, request.query.name, RUN_LIMITS.fileBytes);
      return reply.status(201).send(await files.store(file, { uploadedBy: callerOf(request).id }));
    },
  );

  app.get(
    '/api/files/:id',
    { config, schema: { tags: ['Files'], summary: "Download a run's file", params: idParams } },
    async (request, reply) => {
      const caller = callerOf(request);
      const file = await files.openForReader(caller.id, await hiddenFlowIds(db, caller), request.params.id);
      return sendFile(reply, file ?? notFound('file'));
    },
  );
}
