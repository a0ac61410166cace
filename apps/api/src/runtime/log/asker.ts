/** Who waits for a request's decision: an agent outside, or one call of a run. `holder` is the process that keeps an MCP call open. */
export type Asker = { agentId: string; holder?: string } | { runId: string; call: string };
