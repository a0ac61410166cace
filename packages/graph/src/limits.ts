/** What a flow or script file may hold. Past one of these it is refused before any other work is done. */
export const LIMITS = {
  fileBytes: 10 * 1024 * 1024,
  steps: 10_000,
  connections: 30_000,
  guarantees: 200,
  /** Lists and objects inside each other. */
  nesting: 128,
  /** Entries of lists and objects, at any depth. It is these, more than bytes, that take memory to read. */
  values: 300_000,
  yamlAliases: 1_000,
  /** These two are for a whole flow. Parsed and linted, such text takes hundreds of times its own size. */
  placeholders: 50_000,
  expressionCharacters: 1_000_000,
} as const;

const pastLimit = (limit: number, what: string): string => `over the limit of ${limit.toLocaleString('en')} ${what}`;

/** Each completes a sentence such as "The file is …". */
export const OVER_LIMIT = {
  fileBytes: pastLimit(LIMITS.fileBytes / 2 ** 20, 'MB'),
  nesting: pastLimit(LIMITS.nesting, 'levels of nesting'),
  values: pastLimit(LIMITS.values, 'values'),
  yamlAliases: pastLimit(LIMITS.yamlAliases, 'YAML aliases'),
  placeholders: pastLimit(LIMITS.placeholders, 'placeholders in all its templates'),
  expressionCharacters: pastLimit(LIMITS.expressionCharacters, 'characters in all its expressions and patterns'),
} as const;

/** What a run may come to. Sizes are about the memory taken: see `sizeOf` in the engine. */
export const RUN_LIMITS = {
  valueBytes: 10 * 1024 * 1024,
  /** Room for a flow to put its own levels around an input or a reply that is at the limit of nesting. */
  valueNesting: 2 * LIMITS.nesting,
  /** Room for a year with a leap day. */
  waitDays: 366,
  responseHeaderBytes: 8 * 1024,
  attempts: 100,
  retryDelaySeconds: 86_400,
  /** One file. A reference to it is all that counts towards the other limits. */
  fileBytes: 25 * 1024 * 1024,
  logBytes: 100 * 1024 * 1024,
  /** A flow that sets a higher loop cap opens, and runs with this one. */
  loopCap: 100_000,
  /** In the list of one For each. */
  items: 10_000,
  /** For each steps inside each other. */
  eachNesting: 16,
} as const;

/** What a Code step may use, unless the operator says otherwise. `seconds` is for a step that sets no time limit. */
export const CODE_LIMITS = { seconds: 10, longestSeconds: 300, memoryMegabytes: 128 } as const;

/** What a flow keeps for one user or under one key. `bytes` counts the values as JSON. */
export const MEMORY_LIMITS = { values: 100, bytes: 256 * 1024, nameCharacters: 100, keyCharacters: 200 } as const;
