export * from './check.ts';
export { IMPLEMENTATIONS } from './compute/checks.ts';
export { calculate } from './compute/decimal.ts';
export { millisecondsOf } from './compute/read-time.ts';
export { formOf, nativeOrder, orderOf } from './compute/text-order.ts';
export { refusalOfText } from './compute/times.ts';
export * from './condition.ts';
export * from './editing/cursor.ts';
export * from './editing/item-reads.ts';
export * from './editing/reads.ts';
export * from './editing/rewrite.ts';
export * from './formula.ts';
export * from './json.ts';
export * from './kinds.ts';
export { CHECK_LIMITS, FORMULA_LIMITS } from './limits.ts';
export * from './rules/groups.ts';
export { type MayBe, preferringRules } from './rules/near-twins.ts';
export * from './rules/operators.ts';
export * from './rules/rule-verdicts.ts';
export * from './rules/to-expression.ts';
export { expressionToRules } from './rules/to-rules.ts';
export * from './schema.ts';
export * from './scope.ts';
export * from './show.ts';
export * from './size.ts';
export * from './syntax/fault.ts';
export * from './syntax/functions.ts';
export { parseFormula } from './syntax/parse.ts';
export {
  isFixedAtStart,
  NO_KEYS,
  type Path,
  type PathKey,
  parsePath,
  printKey,
  printPath,
  printShortPath,
  resolvePath,
  samePath,
  YIELDING_ROOTS,
} from './syntax/path.ts';
export { printLiteral, printTree } from './syntax/print.ts';
export { quote } from './syntax/quoted.ts';
export * from './syntax/tokens.ts';
export * from './syntax/tree.ts';
export * from './templates/field-names.ts';
export * from './templates/parse-placeholder.ts';
export * from './templates/placeholders.ts';
export * from './templates/template.ts';
export * from './values.ts';
export { MIRRORED } from './words/claim.ts';
export * from './words/counted.ts';
export * from './words/sentence.ts';
