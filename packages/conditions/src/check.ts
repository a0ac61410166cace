import { verdictOf } from './compute/answer.ts';
import type { ValueCheck } from './condition.ts';
import { evaluatorOf } from './decide/evaluate.ts';
import { parseRules } from './rules/parse-rules.ts';
import type { Parsed } from './syntax/fault.ts';
import { parseExpression } from './syntax/parse.ts';
import type { Tree } from './syntax/tree.ts';
import type { Scope, Verdict } from './values.ts';
import { reasonFor } from './words/reason.ts';
import { Working } from './words/working.ts';

export interface Decision {
  verdict: Verdict;
  reason: string;
}

/** Neither method throws. */
export interface CompiledCheck {
  verdict(scope: Scope): Verdict;
  decide(scope: Scope): Decision;
}

const parsedChecks = new WeakMap<ValueCheck, Parsed>();

/** A check's tree, or its faults. Documents are never changed in place, so each check is parsed once. */
export function parseCheck(check: ValueCheck): Parsed {
  let parsed = parsedChecks.get(check);
  if (!parsed) {
    parsed = 'expression' in check ? parseExpression(check.expression) : parseRules(check.rules);
    parsedChecks.set(check, parsed);
  }
  return parsed;
}

export function treeOf(check: ValueCheck): Tree | undefined {
  return parseCheck(check).tree;
}

/** A check that doesn't parse is always undecided. */
export function compileCheck(check: ValueCheck): CompiledCheck {
  const { tree, faults } = parseCheck(check);
  if (tree) return compileTree(tree);
  const reason = `the condition can't be read. ${faults[0].message}`;
  return { verdict: () => 'undecided', decide: () => ({ verdict: 'undecided', reason }) };
}

export function compileTree(tree: Tree): CompiledCheck {
  const evaluate = evaluatorOf(tree);
  // Only `text()` can throw, of a value too deep or too large to write.
  return {
    verdict(scope) {
      try {
        return verdictOf(evaluate(scope));
      } catch {
        return 'undecided';
      }
    },
    decide(scope) {
      try {
        const working = new Working(scope);
        return { verdict: verdictOf(working.answerOf(tree)), reason: reasonFor(tree, working) };
      } catch {
        return { verdict: 'undecided', reason: 'a value is too large or too deeply nested to be written as text' };
      }
    },
  };
}
