/** What a flow or script file may hold. Past one of these it is refused before any other work is done. */
export const LIMITS = {
  fileBytes: 10 * 1024 * 1024,
  steps: 10_000,
  connections: 30_000,
  /** Lists and objects inside each other. */
  nesting: 128,
  yamlAliases: 1_000,
} as const;
