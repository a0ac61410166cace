import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';

export type McpClient = Client;

/** The SDK's own client, signed in with a bearer token. A `modern` one speaks only revision 2026-07-28. */
export async function connectMcpClient(
  url: string,
  token: string,
  era: 'legacy' | 'modern' = 'legacy',
): Promise<McpClient> {
  const mode = era === 'modern' ? { pin: '2026-07-28' } : era;
  const client = new Client({ name: 'test-client', version: '1' }, { versionNegotiation: { mode } });
  const requestInit = { headers: { authorization: `Bearer ${token}` } };
  await client.connect(new StreamableHTTPClientTransport(new URL(url), { requestInit }));
  return client;
}
