// Apart from the schemas, so that the page can open without zod.

/** From the least to the most that a person may do. */
export const ROLES = ['tester', 'developer', 'admin'] as const;
export type Role = (typeof ROLES)[number];

export function hasRole(held: Role, needed: Role): boolean {
  return ROLES.indexOf(held) >= ROLES.indexOf(needed);
}

export const PASSWORD_LENGTH = { min: 10, max: 128 } as const;
