import { chatBubbleSchema } from '@signalbox/contracts/chat';
import { z } from 'zod';
import { ApiError } from '../../platform/http/api-error.ts';
import type { App } from '../../platform/http/app.ts';
import { sendsBuiltFiles } from '../../platform/http/page.ts';
import type { ChatDeps } from './deps.ts';
import { findPage, PAGE, pageParams } from './visitor-chats.ts';

const FOR_OTHER_SITES = { 'cross-origin-resource-policy': 'cross-origin' };

/** The three things that another site's page loads. The chat itself runs in a frame of our own origin. */
export async function embedRoutes(app: App, deps: ChatDeps): Promise<void> {
  const config = { access: 'anyone' } as const;
  await sendsBuiltFiles(app);

  app.get('/embed.js', { config: { ...config, rateLimit: false }, schema: { hide: true } }, (_request, reply) =>
    reply.headers(FOR_OTHER_SITES).sendFile('embed.js', { maxAge: '5m' }),
  );

  app.get(
    `${PAGE}/bubble`,
    { config, schema: { params: pageParams, response: { 200: chatBubbleSchema } } },
    async (request, reply) => {
      const page = await findPage(deps, request.params.token);
      const { origin = '' } = request.headers;
      if (!page.origins.includes(origin))
        throw new ApiError(403, "This site is not among the chat's sites.", { code: 'wrong-origin' });
      return reply.header('access-control-allow-origin', origin).send(page);
    },
  );

  app.get(
    '/embed.html',
    { config, schema: { hide: true, querystring: z.object({ chat: z.string() }) } },
    async (request, reply) => {
      // Also of a chat that was turned off since its bubble was drawn, so that the frame can say so.
      const origins = (await deps.db.publicChat.findUnique({ where: { token: request.query.chat } }))?.origins ?? [];
      // Our own pages show the preview.
      const ancestors = ['frame-ancestors', "'self'", ...origins].join(' ');
      const policy = String(reply.getHeader('content-security-policy')).replace("frame-ancestors 'none'", ancestors);
      reply.raw.removeHeader('x-frame-options');
      return reply
        .headers({ ...FOR_OTHER_SITES, 'content-security-policy': policy, 'cache-control': 'no-store' })
        .sendFile('embed.html', { cacheControl: false, etag: false, lastModified: false });
    },
  );
}
