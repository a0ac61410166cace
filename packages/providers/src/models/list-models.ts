import { problemOf } from './errors.ts';
import { presetNameOf, presetOf } from './presets.ts';
import { clientOf, type ModelServer } from './server.ts';

const PATIENCE_MS = 10_000;

/** Together sends the bare list. */
type Listing = { data?: { id?: unknown }[] | null } | { id?: unknown }[];

export async function listModels(server: ModelServer): Promise<string[]> {
  const { listing } = presetOf(server);
  try {
    const client = clientOf(server);
    const url = new URL(listing?.path ?? 'models', client.baseURL.replace(/\/*$/, '/'));
    const listed = await client.get<Listing>(url.href, {
      signal: AbortSignal.timeout(PATIENCE_MS),
      ...(listing && {
        headers: { ...listing.headers, Authorization: null, [listing.keyHeader]: server.apiKey },
        // `fetch` keeps only `Authorization` from another host.
        fetchOptions: { redirect: 'error' },
      }),
    });
    const ids = (Array.isArray(listed) ? listed : (listed.data ?? [])).flatMap(({ id }) =>
      typeof id === 'string' ? id : [],
    );
    const names = presetNameOf(server) === 'gemini' ? ids.map((id) => id.replace(/^models\//, '')) : ids;
    return [...new Set(names)].sort();
  } catch (thrown) {
    throw problemOf(thrown, server);
  }
}
