import fastifyStatic from '@fastify/static';
import { installedPath } from '../../installed-path.ts';
import { ApiError } from './api-error.ts';
import type { App } from './app.ts';

/** A worker goes by the policy that its own file came with, so this one alone may compile WebAssembly. */
const CODE_WORKER = /^assets\/code\.worker-[\w-]+\.js$/;
const CODE_WORKER_POLICY = "default-src 'none';script-src 'self' 'wasm-unsafe-eval';connect-src 'self'";

/** Gives the replies of this scope `sendFile`, for what the page's build made. */
export async function sendsBuiltFiles(scope: App): Promise<void> {
  await scope.register(fastifyStatic, { root: installedPath('apps/web/dist'), serve: false, preCompressed: true });
}

/** Serves the built page. Every address that is neither a file nor the API's belongs to the page's own router. */
export async function servePage(app: App): Promise<void> {
  await app.register(async (files) => {
    await sendsBuiltFiles(files);
    files.get<{ Params: { '*': string } }>(
      '/*',
      { config: { access: 'anyone', rateLimit: false }, schema: { hide: true } },
      (request, reply) => {
        const path = request.params['*'];
        if (path.startsWith('api/')) return reply.callNotFound();
        if (CODE_WORKER.test(path)) reply.header('content-security-policy', CODE_WORKER_POLICY);
        // Vite puts a hash of its content in each asset's name.
        if (path.startsWith('assets/')) return reply.sendFile(path, { immutable: true, maxAge: '1y' });
        return reply.sendFile(/^[\w-]+\.\w+$/.test(path) ? path : 'index.html');
      },
    );
  });
  app.setNotFoundHandler(({ method }) => {
    throw new ApiError(404, `Nothing answers ${method} at this address.`);
  });
}
