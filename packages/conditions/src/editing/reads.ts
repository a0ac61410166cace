import type { ValueCheck } from '../condition.ts';
import { isRule, membersOf } from '../rules/groups.ts';
import { type Path, parsePath } from '../syntax/path.ts';
import { tokenize } from '../syntax/tokens.ts';
import { type Origin, type Range, shifted } from '../syntax/tree.ts';
import { placeholdersOf } from '../templates/placeholders.ts';

export interface Read extends Origin {
  path: Path;
}

/** Each path that a check reads, and where. It finds them in a half-typed check too, so that a rename misses none. */
export function readsOf(check: ValueCheck): Read[] {
  if ('expression' in check) return readsOfFormula(check.expression);
  return membersOf(check.rules).flatMap(({ member, place }) => {
    if (!isRule(member)) return [];
    const paths = [parsePath(member.field), ...readsOfFormula(member.formula ?? '').map(({ path }) => path)];
    return paths.flatMap((path) => (path ? { path, rule: place } : []));
  });
}

export function readsOfTemplate(template: string): (Read & { range: Range })[] {
  return placeholdersOf(template).flatMap((placeholder) =>
    placeholder.path
      ? { path: placeholder.path, range: placeholder.pathRange }
      : readsOfFormula(placeholder.formula, placeholder.formulaStart),
  );
}

function readsOfFormula(formula: string, offset = 0): (Read & { range: Range })[] {
  return tokenize(formula).flatMap((token) =>
    token.kind === 'path' ? { path: token.path, range: shifted(token, offset) } : [],
  );
}
