import { z } from 'zod';
import { listOf, optionalText, selector, text } from '../dsl.ts';
import { ONWARD } from '../graph.ts';
import { modelSchema, toolNamesOf, toolSchema, toolsPlaceholder } from '../models.ts';
import type { Converter } from '../node-context.ts';
import { hasReferences, template } from '../texts.ts';
import { CannotConvert, stm } from '../values.ts';
import { placeholder } from './placeholders.ts';
import { addTask, askingSchema, historyOf } from './tasks.ts';

const valued = <Schema extends z.ZodType>(value: Schema) => z.object({ value });

const filled = valued(z.unknown().refine(Boolean));

/** A text, or a variable in its place. */
const textParameter = valued(
  z.union([text, selector.transform((path) => (path.length ? `{{#${path.join('.')}#}}` : ''))]),
);

const agentSchema = z.object({
  agent_strategy_name: optionalText,
  memory: askingSchema.shape.memory,
  agent_parameters: z
    .looseObject({
      model: valued(modelSchema).prefault({}),
      instruction: textParameter.prefault({ value: '' }),
      query: textParameter.prefault({ value: '' }),
      tools: valued(listOf(toolSchema)).prefault({}),
    })
    .prefault({}),
});

/** The strategies that are a model which calls tools until it can answer, as a Task is. */
const CALLS_TOOLS = /function_?calling|react/i;

export const agent: Converter = (node) => {
  const settings = node.settings(agentSchema);
  const strategy = settings.agent_strategy_name;
  if (!CALLS_TOOLS.test(strategy)) throw new CannotConvert(`Its strategy, "${strategy}", is a Dify plugin.`);
  const { model, instruction, query, tools, ...others } = settings.agent_parameters;
  const dropped = Object.keys(others);
  const hasServers = Object.entries(others).some(
    ([name, given]) => /mcp/i.test(name) && filled.safeParse(given).success,
  );
  const names = [...toolNamesOf(tools.value), ...(hasServers ? ['its MCP servers'] : [])];
  node.differs(
    `It is a Task, in place of the strategy ${strategy}${dropped.length ? `, without ${dropped.join(', ')}` : ''}.`,
  );
  if (node.app.variables.namesReadFrom(node.source.id).includes('files'))
    node.differs('Its list of files is always empty.');
  const isFixed = !hasReferences(instruction.value);
  const id = addTask(node, {
    model: model.value,
    paragraphs: [
      isFixed ? '' : template(instruction.value, node),
      historyOf(settings, node),
      template(query.value, node),
    ],
    agent: { instructions: isFixed ? instruction.value : undefined },
  });
  const entry = names.length > 0 ? node.addBeside('tools', placeholder(node, toolsPlaceholder(names))) : id;
  if (entry !== id) node.connect(entry, id);
  return {
    entry,
    exits: [{ handle: ONWARD, from: id }],
    outputs: { text: { formula: stm(id), type: 'string' }, files: { formula: '[]', type: 'array[file]' } },
    resultOf: ({ text = '' }) => text,
  };
};
