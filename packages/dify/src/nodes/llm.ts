import { isObject, type Json } from '@signalbox/conditions';
import { type Field, type Fields, fieldsOfSchema } from '@signalbox/graph';
import { z } from 'zod';
import { flag, namedSelectors, optionalText, selector } from '../dsl.ts';
import { ONWARD } from '../graph.ts';
import { plainJinja } from '../jinja.ts';
import type { Converter, NodeContext } from '../node-context.ts';
import { hasReferences, type Piece, piecesOf, templateOf, textSlot } from '../texts.ts';
import { holdsFiles, slot, stm, type Value } from '../values.ts';
import { jinjaPlaceholder } from './placeholders.ts';
import { addTask, askingSchema, filesToSee, historyOf } from './tasks.ts';

const CONTEXT = '{{#context#}}';
/** Where a completion model's prompt takes the chat so far. */
const HISTORIES = '{{#histories#}}';

const messageSchema = z.object({
  role: optionalText,
  text: optionalText,
  edition_type: optionalText,
  jinja2_text: optionalText,
});
type Message = z.infer<typeof messageSchema>;

const llmSchema = askingSchema.extend({
  prompt_template: z.union([z.array(messageSchema), messageSchema.transform((message) => [message])]).default([]),
  prompt_config: z.object({ jinja2_variables: namedSelectors }).prefault({}),
  context: z.object({ enabled: flag, variable_selector: selector }).prefault({}),
  structured_output_enabled: flag,
  structured_output_switch_on: flag,
  structured_output: z.object({ schema: z.json().optional() }).prefault({}),
});
type Llm = z.infer<typeof llmSchema>;

export const llm: Converter = (node) => {
  const settings = node.settings(llmSchema);
  const { id } = node;
  const messages = settings.prompt_template.filter((message) => sourceOf(message) !== '');
  // An agent's instructions are no template, so only a fixed text can be the system prompt.
  const [first] = messages;
  const isFixed =
    first?.role === 'system' && !isJinja(first) && !hasReferences(first.text) && !first.text.includes(CONTEXT);
  const rest = isFixed ? messages.slice(1) : messages;
  if (rest.length > 1 || rest.some(({ role }) => role === 'system' || role === 'assistant')) {
    node.differs(
      'Its messages are sent as one message from the user, but for a first system message with no variables.',
    );
  }
  const prompt = new Prompt(settings, node);
  const paragraphs = rest.map((message) => (message.role === 'assistant' ? 'Assistant: ' : '') + prompt.write(message));
  if (settings.memory && node.app.history) {
    paragraphs.push(
      historyOf(settings, node),
      prompt.writeText(settings.memory.query_prompt_template || '{{#sys.query#}}'),
    );
  }
  const isStructured = settings.structured_output_enabled || settings.structured_output_switch_on;
  const { schema } = settings.structured_output;
  const fields = isStructured ? askedFields(fieldsOfSchema(schema), schema) : undefined;
  if (fields)
    node.differs("A reply that doesn't fit its structured output is asked for again, and then fails the step.");
  // With nothing else to send, the system prompt is the task.
  const isAlone = isFixed && paragraphs.length === 0;
  if (isAlone) node.differs('Its only message, a system message, is sent as a message from the user.');
  addTask(node, {
    model: settings.model,
    paragraphs: isAlone ? [prompt.write(first)] : paragraphs,
    files: [...prompt.files, ...filesToSee(settings, node)],
    fields,
    agent: isFixed && !isAlone ? { instructions: first.text } : undefined,
  });
  const line = [...prompt.placeholders, id];
  for (const [at, step] of prompt.placeholders.entries()) node.connect(step, line[at + 1] ?? id);
  return {
    entry: line[0] ?? id,
    exits: [{ handle: ONWARD, from: id }],
    outputs: {
      text: { formula: fields ? `text(${stm(id)})` : stm(id), type: 'string' },
      ...(fields && { structured_output: { formula: stm(id), type: 'object' } }),
    },
    resultOf: ({ text = '', structured_output = {} }) => (fields ? structured_output : text),
  };
};

const isJinja = (message: Message): boolean => message.edition_type === 'jinja2';
const sourceOf = (message: Message): string => (isJinja(message) ? message.jinja2_text : message.text);

/** Writes messages as templates, and keeps what they need beside. */
class Prompt {
  /** A file in a message is shown to the model. */
  readonly files: Value[] = [];
  /** The steps that stand for Jinja with logic. */
  readonly placeholders: string[] = [];
  private readonly settings: Llm;
  private readonly node: NodeContext;

  constructor(settings: Llm, node: NodeContext) {
    this.settings = settings;
    this.node = node;
  }

  write(message: Message): string {
    if (!isJinja(message)) return this.writeText(message.text);
    const variables = this.settings.prompt_config.jinja2_variables;
    const plain = plainJinja(message.jinja2_text, variables, this.node);
    if (plain !== undefined) return plain;
    const step = this.node.addBeside('prompt', jinjaPlaceholder(message.jinja2_text, variables, this.node));
    this.placeholders.push(step);
    return slot(stm(step, 'output'));
  }

  writeText(text: string): string {
    const pieces = text
      .replaceAll(HISTORIES, '')
      .split(CONTEXT)
      .flatMap((part, at) => [...(at > 0 ? this.context() : []), ...piecesOf(part, this.node)]);
    return templateOf(pieces, (value) => {
      if (!holdsFiles(value)) return textSlot(value, this.node);
      this.files.push(value);
      return '';
    });
  }

  private context(): Piece[] {
    const { enabled, variable_selector } = this.settings.context;
    if (!enabled || variable_selector.length < 2) return [];
    const value = this.node.read(variable_selector);
    return [value.context ? { formula: value.context, type: 'string' } : value];
  }
}

/** The fields, with what the schema asks of a model: those that are required, their options and their descriptions. */
function askedFields(fields: Fields | undefined, schema: Json | undefined): Fields | undefined {
  if (!fields || !isObject(schema) || !isObject(schema.properties)) return undefined;
  const { properties, required } = schema;
  const asked = Object.entries(fields).map(([name, field]) => [
    name,
    {
      ...askedField(field, properties[name]),
      ...(Array.isArray(required) && required.includes(name) && { required: true }),
    },
  ]);
  return asked.length > 0 ? Object.fromEntries(asked) : undefined;
}

function askedField(field: Field, schema: Json | undefined): Field {
  if (!isObject(schema)) return field;
  const options = z
    .array(z.union([z.string(), z.number()]))
    .min(1)
    .safeParse(schema.enum).data;
  return {
    ...field,
    options,
    description: typeof schema.description === 'string' ? schema.description : undefined,
    items: field.items && askedField(field.items, schema.items),
    fields: askedFields(field.fields, schema),
  };
}
