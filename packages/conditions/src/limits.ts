/** Past one of these, a value check has a syntax error that names it. */
export const CHECK_LIMITS = { characters: 10_000, nesting: 32, rules: 1_000 } as const;

export const LIMIT_MESSAGES = {
  characters: `This is longer than the limit of ${CHECK_LIMITS.characters.toLocaleString('en')} characters.`,
  nesting: `This goes deeper than the limit of ${CHECK_LIMITS.nesting} levels of nesting.`,
  rules: `This holds more than the limit of ${CHECK_LIMITS.rules.toLocaleString('en')} rules.`,
} as const;
