import type { Transaction } from '../../platform/database/database.ts';
import { ApiError } from '../../platform/http/api-error.ts';

/** MCP servers and imported APIs both put their slug before their tools' names. Call it in the transaction that adds one. */
export async function claimSlug(tx: Transaction, slug: string): Promise<void> {
  await tx.$executeRaw`select pg_advisory_xact_lock(hashtext(${`tool slug ${slug}`}))`;
  const where = { slug };
  const owner = (await tx.mcpServer.count({ where }))
    ? 'a server'
    : (await tx.importedApi.count({ where }))
      ? 'an API'
      : '';
  if (owner) throw new ApiError(409, `There is already ${owner} with the slug "${slug}".`, { field: 'slug' });
}
