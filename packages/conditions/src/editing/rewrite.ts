import type { ValueCheck } from '../condition.ts';
import { mapRules } from '../rules/groups.ts';
import { parseGrammar } from '../syntax/grammar.ts';
import { type Path, parsePath, printPath, printShortPath } from '../syntax/path.ts';
import { quote } from '../syntax/quoted.ts';
import { type Token, tokenize } from '../syntax/tokens.ts';
import { childrenOf, nodesOf, type Range, type Tree } from '../syntax/tree.ts';
import { placeholdersOf } from '../templates/placeholders.ts';
import type { Json } from '../values.ts';
import { itemReadsIn } from './item-reads.ts';

/** Gives the new path, or undefined to leave this one alone. */
export type PathChange = (path: Path) => Path | undefined;
/** Gives the new text, or undefined to leave it alone. `against` is what the text is compared with. */
export type TextChange = (text: string, against: Path[]) => string | undefined;

// Each rewrite keeps all other characters as they were typed, and gives back the same object if nothing changed.

export function rewritePaths(check: ValueCheck, change: PathChange): ValueCheck {
  if ('expression' in check) {
    const expression = rewriteFormula(check.expression, change);
    return expression === check.expression ? check : { ...check, expression };
  }
  const rules = mapRules(check.rules, (rule) => {
    const path = parsePath(rule.field);
    const changed = path && change(path);
    const formula = rule.formula && rewriteFormula(rule.formula, change);
    if (!changed && formula === rule.formula) return rule;
    return { ...rule, ...(changed && { field: printPath(changed) }), ...(formula && { formula }) };
  });
  return rules === check.rules ? check : { ...check, rules };
}

export function rewriteTemplate(template: string, change: PathChange): string {
  const replacements = placeholdersOf(template).flatMap((placeholder) => {
    if (!placeholder.path) {
      const { formula, formulaStart: start } = placeholder;
      return { start, end: start + formula.length, text: rewriteFormula(formula, change) };
    }
    const { path, pathRange } = placeholder;
    const changed = change(path);
    const wasShort = !/^stm[.[]/.test(template.slice(pathRange.start, pathRange.end));
    return changed ? [{ ...pathRange, text: wasShort ? printShortPath(changed) : printPath(changed) }] : [];
  });
  return replaceAll(template, replacements);
}

function rewriteFormula(formula: string, change: PathChange): string {
  const whole = tokenize(formula).flatMap((token) => {
    const changed = token.kind === 'path' && change(token.path);
    return changed ? { ...token, text: printPath(changed) } : [];
  });
  const { tree } = parseGrammar(formula);
  const inItems = (tree ? itemReadsIn(tree) : []).flatMap(({ path, range, from, spell }) => {
    const holder = { root: path.root, keys: path.keys.slice(0, from) };
    const keys = change(path)?.keys.slice((change(holder) ?? holder).keys.length);
    return keys && spell(keys) !== spell(path.keys.slice(from)) ? { ...range, text: spell(keys) } : [];
  });
  return replaceAll(
    formula,
    [...whole, ...inItems].sort((a, b) => a.start - b.start),
  );
}

/** Rewrites the literal texts of a check, as renaming a marker needs. */
export function rewriteTexts(check: ValueCheck, change: TextChange): ValueCheck {
  if ('expression' in check) {
    const { tree } = parseGrammar(check.expression);
    const everyPath = tokenize(check.expression).flatMap((token) => (token.kind === 'path' ? [token.path] : []));
    return rewriteTokens(check, (token) => {
      if (token.kind !== 'text') return undefined;
      const text = change(token.value as string, tree ? pathsBeside(tree, token) : everyPath);
      return text === undefined ? undefined : quote(text);
    });
  }
  const rules = mapRules(check.rules, (rule) => {
    const path = parsePath(rule.field);
    const rewrite = (value: Json): Json => {
      if (typeof value === 'string') return change(value, path ? [path] : []) ?? value;
      return Array.isArray(value) ? value.map(rewrite) : value;
    };
    if (rule.formula) {
      const beside = (text: string, against: Path[]): string | undefined =>
        change(text, against.length > 0 || !path ? against : [path]);
      const { expression } = rewriteTexts({ expression: rule.formula }, beside) as { expression: string };
      return expression === rule.formula ? rule : { ...rule, formula: expression };
    }
    const value = rule.value && rewrite(rule.value);
    return JSON.stringify(value) === JSON.stringify(rule.value) ? rule : { ...rule, value };
  });
  return rules === check.rules ? check : { ...check, rules };
}

/** The paths in the smallest part of the tree that holds both `range` and a path. */
function pathsBeside(tree: Tree, range: Range): Path[] {
  const inner = childrenOf(tree).find(
    (child) => child.range && child.range.start <= range.start && range.end <= child.range.end,
  );
  const nearer = inner ? pathsBeside(inner, range) : [];
  return nearer.length > 0 ? nearer : nodesOf(tree).flatMap((node) => (node.type === 'path' ? [node.path] : []));
}

function rewriteTokens(check: { expression: string }, respell: (token: Token) => string | undefined): ValueCheck {
  const replacements = tokenize(check.expression).map((token) => ({ ...token, text: respell(token) ?? token.source }));
  const expression = replaceAll(check.expression, replacements);
  return expression === check.expression ? check : { ...check, expression };
}

/** The replacements must be in order. */
function replaceAll(source: string, replacements: (Range & { text: string })[]): string {
  const pieces = replacements.map(({ start, text }, at) => source.slice(replacements[at - 1]?.end, start) + text);
  return pieces.join('') + source.slice(replacements.at(-1)?.end);
}
