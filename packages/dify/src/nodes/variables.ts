import type { Json } from '@signalbox/conditions';
import { z } from 'zod';
import { flag, listOf, optionalText, type Selector, selector, text } from '../dsl.ts';
import type { Converter, NodeContext } from '../node-context.ts';
import {
  CannotConvert,
  constantOf,
  formulaOfData,
  mayBeNone,
  orNull,
  slot,
  stm,
  tidy,
  type Value,
  zeroOf,
} from '../values.ts';

const aggregatorSchema = z.object({
  variables: listOf(selector),
  advanced_settings: z
    .object({ group_enabled: flag, groups: listOf(z.object({ group_name: text, variables: listOf(selector) })) })
    .prefault({}),
});

export const aggregator: Converter = (node) => {
  const { variables, advanced_settings: advanced } = node.settings(aggregatorSchema);
  const { id } = node;
  if (!advanced.group_enabled) {
    const { formula, ...value } = firstThatRan(variables, node);
    return node.becomes({ type: 'set', values: { [id]: slot(formula) } }, { output: { ...value, formula: stm(id) } });
  }
  const groups = advanced.groups.map(({ group_name: name, variables }) => ({
    name,
    value: firstThatRan(variables, node),
  }));
  const values = groups.map(({ name, value }) => [name, { output: slot(value.formula) }]);
  const outputs = groups.map(({ name, value }) => [
    name,
    { formula: stm(id, name), type: 'object', members: { output: { ...value, formula: stm(id, name, 'output') } } },
  ]);
  return node.becomes({ type: 'set', values: { [id]: Object.fromEntries(values) } }, Object.fromEntries(outputs));
};

/** Dify takes the first variable whose node has run, also if its value is empty or `None`. */
function firstThatRan(selectors: Selector[], node: NodeContext): Value {
  const values = selectors.filter(({ length }) => length > 1).map((each) => node.read(each));
  const formula = values.reduceRight((rest, { onlyWith, ...value }) => {
    return onlyWith ? `${orNull(value)} if exists(${stm(onlyWith)}) else ${rest}` : orNull(value);
  }, 'null');
  const types = new Set(values.map(({ type }) => type));
  const isSure = values.some(({ onlyWith }) => !onlyWith) && values.every(({ none }) => !none);
  return { formula, type: types.size === 1 ? String(values[0]?.type) : 'any', none: isSure ? undefined : 'null' };
}

const operationSchema = z.object({
  variable_selector: selector,
  input_type: optionalText,
  operation: text,
  value: z.json().optional(),
});
type Operation = z.infer<typeof operationSchema>;

/** The first version of the node made one change. */
const singleSchema = z
  .object({ assigned_variable_selector: selector, input_variable_selector: selector, write_mode: text })
  .transform(({ assigned_variable_selector, input_variable_selector, write_mode }): Operation[] => [
    {
      variable_selector: assigned_variable_selector,
      input_type: 'variable',
      operation: write_mode,
      value: input_variable_selector,
    },
  ]);

export function operationsSchemaOf(data: object): z.ZodType<Operation[]> {
  return 'items' in data ? z.object({ items: z.array(operationSchema) }).transform(({ items }) => items) : singleSchema;
}

const WITH_A_VALUE = new Map<string, (old: string, value: string) => string>([
  ['over-write', (_, value) => value],
  ['set', (_, value) => value],
  ['append', (old, value) => `${old} + [${value}]`],
  ['extend', (old, value) => `${old} + ${value}`],
  ['+=', (old, value) => `${old} + ${value}`],
  ['-=', (old, value) => `${old} - ${value}`],
  ['*=', (old, value) => `${old} * ${value}`],
  ['/=', (old, value) => `${old} / ${value}`],
]);

/** A Set works out all its values before it writes one, so a later change is given the formula of an earlier. */
export const assigner: Converter = (node) => {
  const changed = new Map<string, string>();
  const current = (value: Value): Value => {
    const key = [...changed.keys()].find((each) => `${value.formula}.`.startsWith(`${stm(each)}.`));
    return key ? { ...value, formula: `(${changed.get(key)})${value.formula.slice(stm(key).length)}` } : value;
  };
  for (const operation of node.settings(operationsSchemaOf(node.source.data))) {
    const target = node.read(operation.variable_selector);
    const key = target.assignable;
    if (key === undefined)
      throw new CannotConvert(`It writes ${operation.variable_selector.join('.')}, which can't be changed.`);
    changed.set(
      key,
      tidy(resultOf(operation, current(target), (given) => current(node.read(selector.catch([]).parse(given))), node)),
    );
  }
  return node.becomes({
    type: 'set',
    values: Object.fromEntries([...changed].map(([key, formula]) => [key, slot(formula)])),
  });
};

function resultOf(
  { operation, input_type, value: given }: Operation,
  { formula: old, type }: Value,
  read: (given: Json | undefined) => Value,
  node: NodeContext,
): string {
  if (operation === 'clear') return formulaOfData(zeroOf(type));
  if (operation === 'remove-first') return `slice(${old}, 1)`;
  if (operation === 'remove-last') return `slice(${old}, 0, -1)`;
  const change = WITH_A_VALUE.get(operation);
  if (!change) throw new CannotConvert(`Dify has no operation "${operation}".`);
  if (input_type !== 'variable') return change(old, `(${formulaOfData(constantOf(type, given))})`);
  const value = read(given);
  if (value.onlyWith)
    node.differs('If the node that it reads has not run, the variable stays as it is, where Dify fails the run.');
  if (value.none && !('items' in node.source.data))
    node.differs('An absent value leaves the variable as it is, where Dify writes None.');
  const result = change(old, value.formula);
  // Dify passes over a change whose value is None.
  if (!mayBeNone(value)) return result;
  return result === value.formula ? `coalesce(${result}, ${old})` : `${result} if ${value.formula} != null else ${old}`;
}
