import type { Agent, Fields } from '@signalbox/graph';
import { z } from 'zod';
import { flag, optionalText, selector } from '../dsl.ts';
import { type DifyModel, modelChoiceOf, modelSchema, plainAgent } from '../models.ts';
import type { NodeContext } from '../node-context.ts';
import { holdsFiles, mayBeNone, slot, type Value } from '../values.ts';

/** What every node that asks a model has. */
export const askingSchema = z.object({
  model: modelSchema,
  memory: z
    .object({
      query_prompt_template: optionalText,
      window: z.object({ enabled: flag, size: z.coerce.number().default(0) }).prefault({}),
    })
    .optional(),
  vision: z.object({ enabled: flag, configs: z.object({ variable_selector: selector }).prefault({}) }).prefault({}),
});
type Asking = z.infer<typeof askingSchema>;

/** Of a memory with no window, which in Dify is as long as the model allows. */
const MOST_TURNS = 50;

/** The template for the earlier turns that the node remembers, or none. */
export function historyOf({ memory }: Pick<Asking, 'memory'>, node: NodeContext): string {
  if (!memory || !node.app.history) return '';
  const turns = memory.window.enabled && memory.window.size >= 1 ? Math.floor(memory.window.size) : MOST_TURNS;
  const history = node.app.history(turns);
  node.differs(`The last ${turns} turns of the chat are given as text in its prompt, and not as messages.`);
  return slot(`'The conversation so far:\\n' + join(slice(${history}, -${turns}), '\\n') if ${history} else ''`);
}

export function filesToSee({ vision }: Asking, node: NodeContext): Value[] {
  const chosen = vision.configs.variable_selector;
  return vision.enabled ? [node.read(chosen.length > 1 ? chosen : ['sys', 'files'])] : [];
}

interface TaskParts {
  model: DifyModel;
  /** Templates, of which the empty ones are left out. */
  paragraphs: string[];
  files?: Value[];
  fields?: Fields;
  /** What needs an agent of its own. */
  agent?: Pick<Agent, 'instructions'>;
}

/** Adds the node's main step, which is shown only what its prompt holds. */
export function addTask(node: NodeContext, { model, paragraphs, files = [], fields, agent }: TaskParts): string {
  const { draft } = node.app;
  if (agent) draft.agents.push({ id: node.id, name: node.origin.title, ...agent });
  const shown = files
    .filter((value) => value.formula !== '[]' && (holdsFiles(value) || value.type === 'any'))
    .map((value) => slot(mayBeNone(value) ? `coalesce(${value.formula}, [])` : value.formula));
  return node.add({
    type: 'task',
    agent: agent ? node.id : plainAgent(draft),
    instructions: paragraphs.filter((paragraph) => paragraph !== '').join('\n\n'),
    context: 'none',
    files: shown.length > 0 ? [...new Set(shown)] : undefined,
    fields,
    ...modelChoiceOf(model, draft, (message) => node.differs(message)),
  });
}
