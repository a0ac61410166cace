import { UNDECIDED } from './compute/answer.ts';
import { evaluatorOf } from './decide/evaluate.ts';
import { parseFormula } from './syntax/parse.ts';
import type { Tree } from './syntax/tree.ts';
import type { Json, Scope } from './values.ts';
import { reasonFor } from './words/reason.ts';
import { Working } from './words/working.ts';

/** A value, which is undefined if it is missing, or else an error that says which part met which values. */
export type Worked = { value: Json | undefined; error?: undefined } | { value?: undefined; error: string };

/** It never throws. */
export type CompiledFormula = (scope: Scope) => Worked;

/** For a formula with no braces round it. One that doesn't parse always gives an error. */
export function compileFormula(source: string): CompiledFormula {
  const { tree, faults } = parseFormula(source);
  if (!tree) return () => ({ error: `the formula can't be read. ${faults[0].message}` });
  return compileFormulaTree(tree);
}

export function compileFormulaTree(tree: Tree): CompiledFormula {
  const evaluate = evaluatorOf(tree);
  return (scope) => {
    try {
      const value = evaluate(scope);
      return value === UNDECIDED ? { error: reasonFor(tree, new Working(scope)) } : { value };
    } catch {
      return { error: 'a value is too large or too deeply nested to be written as text' };
    }
  };
}
