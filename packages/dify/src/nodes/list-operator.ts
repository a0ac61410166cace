import { z } from 'zod';
import { comparisonSchema, joined, NUMBER_OPERATORS, numberOf } from '../conditions.ts';
import { flag, listOf, optionalText, selector, text } from '../dsl.ts';
import type { Converter, NodeContext } from '../node-context.ts';
import { textFormula } from '../texts.ts';
import { CannotConvert, fileAttribute, formulaOfData, itemTypeOf, mayBeNone, slot, stm } from '../values.ts';

const listSchema = z.object({
  variable: selector,
  var_type: optionalText,
  filter_by: z.object({ enabled: flag, conditions: listOf(comparisonSchema) }).prefault({}),
  extract_by: z.object({ enabled: flag, serial: text.default('1') }).prefault({}),
  order_by: z.object({ enabled: flag, key: optionalText, value: optionalText }).prefault({}),
  limit: z.object({ enabled: flag, size: z.coerce.number().int().default(-1) }).prefault({}),
});

export const listOperator: Converter = (node) => {
  const { variable, var_type, filter_by, extract_by, order_by, limit } = node.settings(listSchema);
  const given = node.read(variable);
  const type = given.type === 'any' ? var_type : given.type;
  const itemType = itemTypeOf({ type });
  const whole = mayBeNone(given) ? `coalesce(${given.formula}, [])` : given.formula;
  let list = whole;
  if (filter_by.enabled && filter_by.conditions.length > 0) {
    const checks = filter_by.conditions.map((condition) => keeps(itemType, condition, node));
    list = `[each for each in ${list} if ${joined('and', checks)}]`;
  }
  if (extract_by.enabled) {
    const serial = numberOf(extract_by.serial, node);
    // A list can't hold a missing value, so a place that isn't there fails the step, as it does in Dify.
    const from = /^\([1-9]\d*\)$/.test(serial) ? list : `([] if ${serial} < 1 else ${list})`;
    list = `([${from}[${serial} - 1]] if ${whole} else [])`;
  }
  if (order_by.enabled) list = sorted(list, itemType, order_by);
  if (limit.enabled) list = `slice(${list}, 0, ${limit.size})`;
  const key = stm(node.id);
  return node.becomes(
    { type: 'set', values: { [node.id]: slot(list) } },
    {
      result: { formula: key, type: `array[${itemType}]` },
      first_record: { formula: `${key}[0]`, type: itemType, none: 'missing' },
      last_record: { formula: `${key}[-1]`, type: itemType, none: 'missing' },
    },
  );
};

/** A filter has plainer rules than a condition: an empty item is like any other. */
function keeps(itemType: string, comparison: z.infer<typeof comparisonSchema>, node: NodeContext): string {
  const { key, comparison_operator: operator, value } = comparison;
  const item = itemType === 'file' ? fileAttribute('each', key).formula : 'each';
  const sign = NUMBER_OPERATORS.get(operator);
  if (sign) return `${item} ${sign} ${numberOf(value, node)}`;
  const other = typeof value === 'string' ? textFormula(value, node) : formulaOfData(value);
  const check = new Map([
    ['contains', `${other} in ${item}`],
    ['not contains', `${other} not in ${item}`],
    ['start with', `startsWith(${item}, ${other})`],
    ['end with', `endsWith(${item}, ${other})`],
    ['is', `${item} == ${other}`],
    ['is not', `${item} != ${other}`],
    ['in', `${item} in ${other}`],
    ['not in', `${item} not in ${other}`],
    ['empty', `not ${item}`],
    ['not empty', item],
  ]).get(operator);
  if (!check) throw new CannotConvert(`Dify's filter has no operator "${operator}".`);
  return check;
}

function sorted(list: string, itemType: string, order: { key: string; value: string }): string {
  const directed = (formula: string): string => (order.value === 'desc' ? `reverse(${formula})` : formula);
  if (itemType === 'number') return directed(`sort(${list})`);
  if (itemType === 'object' || itemType === 'any') throw new CannotConvert("It orders items that Dify can't order.");
  const by = itemType === 'file' ? fileAttribute('each', order.key) : { formula: 'text(each)', type: 'string' };
  // The letter keeps texts that are decimals or times from being ordered by value. Equal items keep their order, as in Python.
  const pairs = `[{by: ${by.type === 'string' ? "'a' + " : ''}${by.formula}, item: each} for each in ${directed(list)}]`;
  return `[pair.item for pair in ${directed(`sort(${pairs}, 'by')`)}]`;
}
