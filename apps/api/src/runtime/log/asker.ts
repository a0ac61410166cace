/**
 * Who waits for a request's decision, or for a flow that was called as a tool: an agent or an API key outside, or one call
 * of a run. `holder` is the process that keeps an MCP call open, and `request` tells one such call from the key's others.
 */
export type Asker =
  | { agentId: string; holder?: string }
  | { keyId: string; request?: string }
  | { runId: string; call: string; step?: string };
