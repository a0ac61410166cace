import { type Json, parseJson, quote } from '@signalbox/conditions';
import { z } from 'zod';
import { listOf, optionalText, selector, text } from './dsl.ts';
import type { NodeContext } from './node-context.ts';
import { hasReferences, piecesOf, textFormula } from './texts.ts';
import { CannotConvert, fileAttribute, formulaOfData, inside, mayBeNone, type Value } from './values.ts';

export const comparisonSchema = z.object({
  key: optionalText,
  comparison_operator: text,
  value: z.union([z.boolean(), text, z.array(z.union([z.boolean(), text]))]).default(''),
});
type Comparison = z.infer<typeof comparisonSchema>;

const logicalOperator = z.enum(['and', 'or']).default('and');

const conditionSchema = comparisonSchema.extend({
  variable_selector: selector,
  sub_variable_condition: z
    .object({ logical_operator: logicalOperator, conditions: listOf(comparisonSchema) })
    .optional(),
});
type DifyCondition = z.infer<typeof conditionSchema>;

export const groupSchema = z.object({ logical_operator: logicalOperator, conditions: listOf(conditionSchema) });

/** The expression that is true where Dify's group of conditions is. */
export function expressionOf({ logical_operator, conditions }: z.infer<typeof groupSchema>, node: NodeContext): string {
  return joined(
    logical_operator,
    conditions.map((condition) => conditionOf(condition, node)),
  );
}

export function joined(operator: 'and' | 'or', checks: string[]): string {
  return checks.map((check) => `(${check})`).join(` ${operator} `) || String(operator === 'and');
}

function conditionOf(condition: DifyCondition, node: NodeContext): string {
  const value = subjectOf(condition, node);
  if (value.onlyWith) {
    node.differs(
      'It checks a value whose node may not have run. Dify then fails the run; here the value counts as empty.',
    );
  }
  const asksOfEach = value.type === 'array[file]' && /contains|all of/.test(condition.comparison_operator);
  if (!asksOfEach) return compare(value, condition, node);
  if (!condition.sub_variable_condition) throw new CannotConvert('A condition on files says nothing of them.');
  // Dify goes by the inner operators alone, so "not contains" means what "contains" does.
  const { logical_operator, conditions } = condition.sub_variable_condition;
  const checks = conditions.map((inner) => {
    const check = compare(fileAttribute('file', inner.key), withDot(inner), node);
    const files = mayBeNone(value) ? `coalesce(${value.formula}, [])` : value.formula;
    return `${inner.comparison_operator.includes('not') ? 'all' : 'any'}([${check} for file in ${files}])`;
  });
  return joined(logical_operator, checks);
}

/** A file has no address here. To ask whether that is empty is to ask whether there is a file, which its name tells too. */
function subjectOf(
  { variable_selector: path, comparison_operator: operator }: DifyCondition,
  node: NodeContext,
): Value {
  const file = path.length === 3 && path[2] === 'url' && operator.endsWith('empty') && node.read(path.slice(0, 2));
  return file && file.type === 'file' ? inside(file, ['name']) : node.read(path);
}

function withDot(comparison: Comparison): Comparison {
  const { key, value } = comparison;
  const lacksDot = key === 'extension' && typeof value === 'string' && /^[^.]/.test(value);
  return lacksDot ? { ...comparison, value: `.${value}` } : comparison;
}

export const NUMBER_OPERATORS = new Map([
  ['=', '=='],
  ['≠', '!='],
  ['>', '>'],
  ['<', '<'],
  ['≥', '>='],
  ['≤', '<='],
]);

/**
 * In Dify an empty value fails every test of its content and passes that test's opposite, and `None` fails every
 * comparison, "is not" and "≠" too. A wrong kind, which fails Dify's run, is undecided here.
 */
function compare(value: Value, { comparison_operator: operator, value: given }: Comparison, node: NodeContext): string {
  const { formula, type } = value;
  const isFixedText = typeof given === 'string' && given !== '' && !hasReferences(given);
  const other = (): string => expectedOf(value, given, node);
  const ifThere = (check: string): string => (mayBeNone(value) ? `${formula} != null and ${check}` : check);
  const ifFilled = (check: string): string => (isFixedText && !mayBeNone(value) ? check : `${formula} and ${check}`);
  const sign = NUMBER_OPERATORS.get(operator);
  if (sign) return ifThere(`${formula} ${sign} ${type === 'boolean' ? other() : numberOf(given, node)}`);
  // Dify looks for the text that was typed, which no number or object equals.
  const holds = (): string =>
    /^array\[(number|object)\]$/.test(type) ? 'false' : ifFilled(`contains(${formula}, ${other()})`);
  switch (operator) {
    case 'empty':
      return type === 'string' ? `isEmpty(${formula})` : `not ${formula}`;
    case 'not empty':
      return type === 'string' ? `not isEmpty(${formula})` : formula;
    case 'null':
    case 'not exists':
      return `${formula} == null`;
    case 'not null':
    case 'exists':
      return `${formula} != null`;
    case 'is':
      return isFixedText ? `${formula} == ${other()}` : ifThere(`${formula} == ${other()}`);
    case 'is not':
      return ifThere(`${formula} != ${other()}`);
    case 'contains':
      return holds();
    case 'not contains':
      return `not (${holds()})`;
    case 'start with':
      return ifFilled(`startsWith(${formula}, ${other()})`);
    case 'end with':
      return ifFilled(`endsWith(${formula}, ${other()})`);
    case 'in':
      return isAmong(value, given);
    case 'not in':
      return `not (${isAmong(value, given)})`;
    case 'all of':
      return joined('and', [
        formula,
        ...itemsOf(value, given).map((item) => `contains(${formula}, ${formulaOfData(item)})`),
      ]);
    default:
      throw new CannotConvert(`Dify has no operator "${operator}".`);
  }
}

function isAmong(value: Value, given: Comparison['value']): string {
  const items = itemsOf(value, given);
  const check = `${value.formula} in ${formulaOfData(items)}`;
  return value.type === 'string' && !items.includes('') ? check : `${value.formula} and ${check}`;
}

function expectedOf({ type }: Value, given: Comparison['value'], node: NodeContext): string {
  if (typeof given !== 'string') return formulaOfData(given);
  if (!type.includes('boolean')) return textFormula(given, node);
  const [first] = piecesOf(given, node);
  return typeof first === 'object' ? first.formula : formulaOfData(truthOf(given));
}

function itemsOf({ type }: Value, given: Comparison['value']): Json[] {
  if (!Array.isArray(given)) throw new CannotConvert('A condition needs a list of values, and has none.');
  return type.includes('boolean') ? given.map(truthOf) : given;
}

function truthOf(given: string | boolean): boolean {
  return Boolean(parseJson(String(given).toLowerCase()));
}

/** What is no number stays text, so that the analyser tells of it. */
export function numberOf(given: Comparison['value'], node: NodeContext): string {
  if (typeof given !== 'string') return formulaOfData(given);
  const [first, ...rest] = piecesOf(given, node);
  if (typeof first === 'object' && first.type === 'number' && rest.length === 0) return first.formula;
  if (hasReferences(given)) return `number(${textFormula(given, node)})`;
  return given.trim() !== '' && Number.isFinite(Number(given)) ? `(${Number(given)})` : quote(given);
}
