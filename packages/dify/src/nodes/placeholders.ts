import { isObject, type Json, type JsonObject } from '@signalbox/conditions';
import { type Fields, namePool, type StepOf, writeYaml } from '@signalbox/graph';
import { z } from 'zod';
import { type namedSelectors, optionalText, selector } from '../dsl.ts';
import { branchesByItself, FAIL_BRANCH, ONWARD } from '../graph.ts';
import type { Converted, Converter, Exit, NodeContext } from '../node-context.ts';
import { literalData, template } from '../texts.ts';
import { CannotConvert, fieldOf, formulaOfData, orNull, slot, stm, type Value } from '../values.ts';

type Placeholder = Omit<StepOf<'placeholder'>, 'id'>;
type NamedSelectors = z.infer<typeof namedSelectors>;

export function placeholder(node: NodeContext, step: Omit<Placeholder, 'type'> & { reason: string }): Placeholder {
  node.leaves(step.reason);
  return { type: 'placeholder', ...step };
}

/** The arguments of code or a template, by their names. */
export function argumentsOf(variables: NamedSelectors, node: NodeContext): JsonObject {
  return Object.fromEntries(
    variables.map(({ variable, value_selector }) => [
      variable,
      value_selector.length < 2 ? null : slot(orNull(node.read(value_selector))),
    ]),
  );
}

/** For a result that is an object with a field for each output, from each output's type. */
export function declaring(
  id: string,
  types: [name: string, type: string][],
  none?: Value['none'],
): { fields: Fields; outputs: Record<string, Value> } {
  return {
    fields: Object.fromEntries(
      types.map(([name, type]) => [name, { ...fieldOf(type), ...(!none && { required: true }) }]),
    ),
    outputs: Object.fromEntries(types.map(([name, type]) => [name, { formula: stm(id, name), type, none }])),
  };
}

export function jinjaPlaceholder(source: string, variables: NamedSelectors, node: NodeContext): Placeholder {
  return placeholder(node, {
    reason: 'This Jinja template does more than insert values.',
    language: 'jinja',
    source,
    inputs: argumentsOf(variables, node),
    fields: { output: { type: 'text', required: true } },
  });
}

const PLUGIN_OUTPUTS = new Map([
  ['text', 'string'],
  ['files', 'array[file]'],
  ['json', 'array[object]'],
]);

/** A plugin's outputs are not all in the file, so they are those that the app reads. */
function readOutputsOf(node: NodeContext): [string, string][] {
  return node.app.variables
    .namesReadFrom(node.source.id)
    .filter((name) => !node.source.data.error_strategy || !/^error_(message|type)$/.test(name))
    .map((name) => [name, PLUGIN_OUTPUTS.get(name) ?? 'any']);
}

const parameters = z.record(z.string(), z.json()).default({});
const toolSchema = z.object({
  provider_name: optionalText,
  tool_name: optionalText,
  tool_parameters: parameters,
  tool_configurations: parameters,
});

export const tool: Converter = (node) => {
  const { provider_name, tool_name, tool_parameters, tool_configurations } = node.settings(toolSchema);
  const given = Object.entries({ ...tool_configurations, ...tool_parameters });
  const { fields, outputs } = declaring(node.id, [['text', 'string'], ...readOutputsOf(node)]);
  const step = placeholder(node, {
    reason: `It calls ${tool_name} of the Dify plugin ${provider_name}.`,
    language: 'tool',
    source: writeYaml({ provider: provider_name, tool: tool_name, parameters: Object.fromEntries(given) }),
    inputs: Object.fromEntries(given.map(([name, parameter]) => [name, parameterOf(parameter, node)])),
    fields,
  });
  return { ...node.becomes(step, outputs), resultOf: (defaults) => defaults };
};

function parameterOf(parameter: Json, node: NodeContext): Json {
  const { type, value = null } =
    isObject(parameter) && 'type' in parameter ? parameter : { type: '', value: parameter };
  const chosen = type === 'variable' ? selector.safeParse(value).data : undefined;
  if (chosen) return chosen.length < 2 ? null : slot(orNull(node.read(chosen)));
  return typeof value === 'string' ? template(value, node) : literalData(value);
}

/** Keeps all that the file says of the node, what it reads, what is read from it, and its branches. */
export function unknownNode(node: NodeContext, reason: string): Converted {
  const { id, source, app } = node;
  const { selected, ...settings } = source.data;
  const handles = [...new Set(app.graph.leaving(source).map(({ sourceHandle }) => sourceHandle))];
  const branches = branchesByItself(source) ? handles.filter((handle) => handle !== FAIL_BRANCH) : [];
  const { fields, outputs } = declaring(id, readOutputsOf(node));
  if (branches.length > 0) fields.branch = { type: 'text', required: true, options: branches };
  const step = placeholder(node, {
    reason,
    language: 'node',
    source: writeYaml(settings),
    inputs: readsOf(node),
    fields,
  });
  const entry = node.add(step);
  if (branches.length === 0)
    return { entry, exits: [{ handle: ONWARD, from: id }], outputs, resultOf: (given) => given };
  const from = node.addBeside('route', { type: 'route', by: 'conditions' });
  node.connect(id, from);
  const exits = branches.map((handle, at): Exit => {
    const when = { expression: `${stm(id, 'branch')} == ${formulaOfData(handle)}` };
    return { handle, from, isRoute: true, ...(at === branches.length - 1 ? { exit: 'otherwise' } : { when }) };
  });
  return { entry, exits, outputs };
}

function readsOf(node: NodeContext): JsonObject {
  const freshName = namePool([]);
  const selectors = new Map(
    node.app.variables.selectorsIn(node.source.data as Json).map((each) => [each.join('.'), each]),
  );
  const inputs = [...selectors.values()].map((each) => [freshName(each[1] ?? ''), readable(each, node)]);
  return Object.fromEntries(inputs);
}

/** The variable itself, where the part of it that is named can't be read. */
function readable(path: string[], node: NodeContext): Json {
  try {
    return slot(orNull(node.read(path)));
  } catch (error) {
    if (!(error instanceof CannotConvert)) throw error;
    return path.length > 2 ? readable(path.slice(0, 2), node) : null;
  }
}
