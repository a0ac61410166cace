import type { Json } from '@signalbox/conditions';
import type { Flow, Step } from '@signalbox/graph';
import { z } from 'zod';
import type { Draft } from '../draft.ts';
import { featuresSchema, listOf, optionalText, readPart, takesFiles, text } from '../dsl.ts';
import { formFieldSchema, INPUTS_OF_A_CHAT, inputsOf } from '../inputs.ts';
import {
  baseFor,
  basesToFill,
  modelChoiceOf,
  modelSchema,
  toolNamesOf,
  toolSchema,
  toolsPlaceholder,
} from '../models.ts';
import { reportFeatures } from './features.ts';
import { formTemplate, NO_GREETING } from './form-text.ts';

const prompt = z.object({ text: optionalText });

const configSchema = z.object({
  model_config: featuresSchema.extend({
    model: modelSchema,
    pre_prompt: optionalText,
    prompt_type: optionalText,
    chat_prompt_config: z.object({ prompt: listOf(prompt) }).prefault({}),
    completion_prompt_config: z.object({ prompt: prompt.prefault({}) }).prefault({}),
    /** Each field is under the name of its type. */
    user_input_form: listOf(z.record(z.string(), formFieldSchema)),
    agent_mode: z.object({ tools: listOf(toolSchema) }).prefault({}),
    dataset_configs: z
      .object({ datasets: z.object({ datasets: listOf(z.object({ dataset: z.object({ id: text }) })) }).prefault({}) })
      .prefault({}),
  }),
});

/** An app with no graph: a chat or an agent is one Prompt, and a text generator one Task. */
export function convertBasicApp(app: Json, isChat: boolean, draft: Draft, line: number | undefined): Partial<Flow> {
  const config = readPart(configSchema, app).model_config;
  const id = isChat ? 'chat' : 'generate';
  const origin = { node: 'model_config', title: 'Prompt', line };
  const remark = (list: 'converted' | 'differs' | 'left') => (message: string) =>
    draft.remark(list, { ...origin, step: id, message });
  const [differs, leaves] = [remark('differs'), remark('left')];

  const form = config.user_input_form.flatMap((entry) =>
    Object.entries(entry).map(([type, field]) => ({ ...field, type })),
  );
  const { fields: inputs, values, differences } = inputsOf(form);
  differences.forEach(differs);
  if (isChat && form.length > 0) differs(INPUTS_OF_A_CHAT);
  if (form.some(({ type }) => type === 'external_data_tool'))
    leaves('Dify fetched some inputs from an API. Here the caller gives them.');

  let text = config.pre_prompt;
  if (config.prompt_type === 'advanced') {
    const messages = [...config.chat_prompt_config.prompt, config.completion_prompt_config.prompt];
    text = messages
      .map((message) => message.text.replace(/\{\{#(context|histories|query)#\}\}/g, ''))
      .join('\n\n')
      .trim();
    differs(
      'The messages of its expert prompt are joined into one text, without the slots for context, history and query.',
    );
  }
  const instructions = formTemplate(text, values);

  const tools = toolNamesOf(config.agent_mode.tools.filter(({ tool_name }) => tool_name !== ''));
  if (tools.length > 0) {
    const lacking = { id: 'tools', name: 'Tools', ...toolsPlaceholder(tools) };
    draft.add(lacking, origin);
    draft.connect({ from: lacking.id }, id);
    leaves(lacking.reason);
  }
  const knowledge = config.dataset_configs.datasets.datasets.map(({ dataset }) => baseFor(dataset.id));
  if (knowledge.length > 0) {
    leaves(basesToFill(knowledge));
    differs('The agent decides when to search its knowledge.');
  }
  const agent = 'assistant';
  draft.agents.push({
    id: agent,
    name: 'Assistant',
    ...modelChoiceOf(config.model, draft, differs),
    knowledge: knowledge.length > 0 ? knowledge : undefined,
  });
  const greeting = formTemplate(config.opening_statement.trim(), values) || NO_GREETING;
  const hasFiles = takesFiles(config);
  if (hasFiles)
    differs(isChat ? 'A message takes one file.' : 'It takes no files until you declare an input for them.');
  const step: Step = isChat
    ? { id, type: 'prompt', name: 'Chat', agent, greeting, instructions }
    : { id, type: 'task', name: 'Generate', agent, instructions, context: 'none' };
  draft.add(step, origin);
  remark('converted')(`It is now a step of the kind ${isChat ? 'Prompt' : 'Task'}.`);
  reportFeatures(config, draft);
  return isChat
    ? { inputs, settings: hasFiles ? { attachments: true } : undefined }
    : { inputs, outputs: { text: `{{${id}}}` } };
}
