import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';

export type McpClient = Client;

/** The SDK's own client, signed in with a bearer token. */
export async function connectMcpClient(url: string, token: string): Promise<McpClient> {
  const client = new Client({ name: 'test-client', version: '1' });
  const requestInit = { headers: { authorization: `Bearer ${token}` } };
  await client.connect(new StreamableHTTPClientTransport(new URL(url), { requestInit }));
  return client;
}
