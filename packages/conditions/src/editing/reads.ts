import type { ValueCheck } from '../condition.ts';
import { isRule, membersOf } from '../rules/groups.ts';
import { type Path, parsePath } from '../syntax/path.ts';
import { tokenize } from '../syntax/tokens.ts';
import type { Origin } from '../syntax/tree.ts';

export interface Read extends Origin {
  path: Path;
}

/** Each path that a check reads, and where. It finds them in a half-typed check too, so that a rename misses none. */
export function readsOf(check: ValueCheck): Read[] {
  if ('expression' in check) {
    return tokenize(check.expression).flatMap((token) =>
      token.kind === 'path' ? [{ path: token.path, range: { start: token.start, end: token.end } }] : [],
    );
  }
  return membersOf(check.rules).flatMap(({ member, place }) => {
    const path = isRule(member) ? parsePath(member.field) : undefined;
    return path ? [{ path, rule: place }] : [];
  });
}
