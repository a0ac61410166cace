import { fileRefSchema, uploadFileSchema } from '@signalbox/contracts/files';
import { RUN_LIMITS } from '@signalbox/graph';
import type { FastifyContextConfig, FastifyRequest } from 'fastify';
import { callerOf } from '../../platform/access/caller.ts';
import { ApiError, notFound } from '../../platform/http/api-error.ts';
import type { App } from '../../platform/http/app.ts';
import { idParams } from '../../platform/http/params.ts';
import { leaveBodiesUnread } from '../../platform/webhooks/raw-body.ts';
import { fileTooLarge } from '../../runtime/files/file-store.ts';
import { sendFile } from '../../runtime/files/send-file.ts';
import type { FileDeps } from './deps.ts';

/** Those who may read runs. */
const config = { access: ['tester', 'api-key'] } satisfies FastifyContextConfig;
/** What curl calls any body that it is not told the type of. */
const UNSTATED = 'application/x-www-form-urlencoded';

export function fileRoutes(app: App, { files }: FileDeps): void {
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
      const { name } = request.query;
      const { 'content-type': type, 'content-length': length, 'content-encoding': encoding } = request.headers;
      if (/^multipart\/form-data/i.test(type ?? '') || (encoding && encoding !== 'identity'))
        throw new ApiError(415, 'Send the file as it is, as the whole body, as curl does with --data-binary @FILE.');
      if (Number(length) > RUN_LIMITS.fileBytes) throw fileTooLarge(name);
      const file = { name, type: type === UNSTATED ? undefined : type, bytes: bodyOf(request) };
      return reply.status(201).send(await files.store(file, { uploadedBy: callerOf(request).id }));
    },
  );

  app.get(
    '/api/files/:id',
    { config, schema: { tags: ['Files'], summary: "Download a run's file", params: idParams } },
    async (request, reply) =>
      sendFile(reply, (await files.openForReader(callerOf(request).id, request.params.id)) ?? notFound('file')),
  );
}

async function* bodyOf({ raw }: FastifyRequest): AsyncGenerator<Buffer> {
  try {
    // Destroying the stream would close the connection before a refusal is sent.
    yield* raw.iterator({ destroyOnReturn: false });
  } catch {
    throw new ApiError(400, 'The connection closed before the whole file had come.');
  } finally {
    raw.resume();
  }
}
