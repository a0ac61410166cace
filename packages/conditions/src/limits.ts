/** Past one of these, a value check has a syntax error that names it. */
export const CHECK_LIMITS = { characters: 10_000, nesting: 32, rules: 1_000 } as const;

export const LIMIT_MESSAGES = {
  characters: `This is longer than the limit of ${CHECK_LIMITS.characters.toLocaleString('en')} characters.`,
  nesting: `This goes deeper than the limit of ${CHECK_LIMITS.nesting} levels of nesting.`,
  rules: `This holds more than the limit of ${CHECK_LIMITS.rules.toLocaleString('en')} rules.`,
} as const;

/** Past one of these, a formula has an error that names it. The steps are those of one `for`, with all inside it. */
export const FORMULA_LIMITS = { steps: 5_000_000, bytes: 10 * 2 ** 20, jsonNesting: 128 } as const;
