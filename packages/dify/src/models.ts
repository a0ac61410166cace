import { HIGHEST_TEMPERATURE, type ModelChoice } from '@signalbox/graph';
import { z } from 'zod';
import type { Draft } from './draft.ts';
import { optionalText } from './dsl.ts';

export const modelSchema = z
  .object({
    provider: optionalText,
    name: optionalText,
    /** In place of `name`, in an agent node. */
    model: optionalText,
    completion_params: z.record(z.string(), z.json()).default({}),
  })
  .prefault({});
export type DifyModel = z.infer<typeof modelSchema>;

export function modelChoiceOf(given: DifyModel, draft: Draft, differs: (message: string) => void): ModelChoice {
  const { temperature, max_tokens, ...others } = given.completion_params;
  const model = given.name || given.model;
  if (model) draft.models.add(`${model} (${given.provider.split('/').at(-1)})`);
  const dropped = Object.keys(others).filter((name) => String(others[name]) !== '');
  if (dropped.length > 0) differs(`These model settings are left out: ${dropped.join(', ')}.`);
  const maxTokens = typeof max_tokens === 'number' && max_tokens >= 1 ? Math.floor(max_tokens) : undefined;
  if (maxTokens) differs(`A reply that reaches ${maxTokens} tokens fails, where Dify cuts it short.`);
  return {
    model: model || undefined,
    temperature: typeof temperature === 'number' ? Math.min(Math.max(temperature, 0), HIGHEST_TEMPERATURE) : undefined,
    maxTokens,
  };
}

/** The agent of the steps that need none of their own. */
export function plainAgent({ agents }: Draft): string {
  // No step's id, which an agent of its own takes, has a hyphen.
  const id = 'plain-assistant';
  if (!agents.some((agent) => agent.id === id)) agents.push({ id, name: 'Assistant' });
  return id;
}

/** The slug of the base that is to take the place of one of Dify's, whose content is not in the file. */
export function baseFor(datasetId: string): string {
  return `dify-${datasetId
    .toLowerCase()
    .replace(/[^a-z\d]/g, '')
    .slice(0, 8)}`;
}

export function basesToFill(bases: string[]): string {
  const make =
    bases.length > 0 ? `Add them to knowledge bases named ${bases.join(', ')}, or choose others.` : 'Choose a base.';
  return `Dify's file doesn't hold the documents that it searches. ${make}`;
}

export const toolSchema = z.object({
  enabled: z.boolean().default(true),
  provider_name: optionalText,
  tool_name: optionalText,
});

export function toolNamesOf(tools: z.infer<typeof toolSchema>[]): string[] {
  return tools
    .filter(({ enabled }) => enabled)
    .map(({ provider_name, tool_name }) => `${provider_name.split('/').at(-1)}.${tool_name}`);
}

/** Stands before an agent's step, so that it can't be saved without the tools that its prompt counts on. */
export function toolsPlaceholder(names: string[]): { type: 'placeholder'; reason: string } {
  const reason =
    `Its agent uses Dify's plugins, which don't run here: ${names.join(', ')}. ` +
    'Give the agent tools in their place, and then delete this step.';
  return { type: 'placeholder', reason };
}
