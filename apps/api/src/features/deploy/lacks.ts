import type { Lack } from '@signalbox/contracts/deploy';
import {
  agentIdOf,
  definitionOf,
  type Flow,
  flowToolOf,
  KNOWLEDGE_TOOL,
  POSTGRES_TOOL,
  parseModelName,
  type Step,
  triggersOfKind,
} from '@signalbox/graph';
import type { Caller } from '../../platform/access/caller.ts';
import { visibleFlows } from '../../platform/access/visible-flows.ts';
import { usesOf } from '../flows/uses.ts';
import { knownProviders } from '../models/providers.ts';
import { readCatalogue } from '../tools/catalogue.ts';
import type { DeployDeps } from './deps.ts';
import type { Incoming } from './incoming.ts';

/** By tool, the argument that names a stored credential. */
const CREDENTIAL_ARGUMENTS = new Map([
  ['http', 'auth'],
  [POSTGRES_TOOL, 'connection'],
]);

/** Reads what the server has, and gives a function that says what a flow names beyond that. */
export async function lackFinder(
  deps: DeployDeps,
  caller: Caller,
  pushed: Incoming[],
): Promise<(flow: Incoming) => Lack[]> {
  const { db } = deps;
  const { tools } = await readCatalogue(deps, caller);
  const flows = await db.flow.findMany({
    where: visibleFlows(caller),
    select: { slug: true, publishedVersion: true, webhookSecrets: { select: { step: true } } },
  });
  const credentialsOf = (tool: string): string[] => {
    const properties = tools.find(({ name }) => name === tool)?.inputSchema.properties;
    return (properties as Record<string, { enum?: string[] }>)?.[CREDENTIAL_ARGUMENTS.get(tool) ?? '']?.enum ?? [];
  };
  const ready = new Set(tools.flatMap(({ name, state }) => (state === 'not-set-up' ? [] : name))).add(KNOWLEDGE_TOOL);
  const bases = (await db.knowledgeBase.findMany({ select: { slug: true } })).map(({ slug }) => slug);
  const providers = (await knownProviders(deps)).map(({ name }) => name);
  const slugs = [...flows.filter(({ publishedVersion }) => publishedVersion), ...pushed].map(({ slug }) => slug);

  return ({ slug, document }) => {
    const guarded = flows.find((flow) => flow.slug === slug)?.webhookSecrets.map(({ step }) => step) ?? [];
    const credentials = document.steps.flatMap((step) => {
      const { tool = '', args } = definitionOf(step).toolCall?.(step) ?? {};
      const name = args?.[CREDENTIAL_ARGUMENTS.get(tool) ?? ''];
      const isNamed = CREDENTIAL_ARGUMENTS.has(tool) && typeof name === 'string' && !name.includes('{{');
      return isNamed && !credentialsOf(tool).includes(name) ? name : [];
    });
    const webhooks = triggersOfKind(document, 'webhook').map(({ id }) => id);
    return [
      ...lacking('tool', toolsOf(document), [...ready]),
      ...lacking('credential', credentials, []),
      ...lacking('knowledge base', basesOf(document), bases),
      ...lacking('model provider', providersOf(document), providers),
      ...lacking('flow', usesOf(document), slugs),
      ...lacking('webhook secret', webhooks, guarded),
    ];
  };
}

function lacking(kind: Lack['kind'], named: string[], had: string[]): Lack[] {
  return [...new Set(named)].filter((name) => name && !had.includes(name)).map((name) => ({ kind, name }));
}

function agentsAtWork({ agents = [], steps }: Flow): NonNullable<Flow['agents']> {
  const ids = new Set(steps.map(agentIdOf));
  return agents.filter(({ id }) => ids.has(id));
}

function toolsOf(flow: Flow): string[] {
  const ofStep = (step: Step): string[] => {
    const { toolCall, tools } = definitionOf(step);
    return [toolCall?.(step).tool ?? '', ...(tools?.(step) ?? [])];
  };
  const names = [...flow.steps.flatMap(ofStep), ...agentsAtWork(flow).flatMap(({ tools = [] }) => tools)];
  return names.filter((name) => !flowToolOf(name));
}

function basesOf(flow: Flow): string[] {
  const searches = flow.steps.filter((step) => definitionOf(step).searches) as { knowledge?: string[] }[];
  return [...searches, ...agentsAtWork(flow)].flatMap(({ knowledge = [] }) => knowledge);
}

function providersOf(flow: Flow): string[] {
  const choices = [
    flow.settings,
    ...agentsAtWork(flow),
    ...flow.steps.map((step) => definitionOf(step).modelChoice?.(step)),
  ];
  const models = [flow.settings?.judgeModel, ...choices.flatMap((choice) => [choice?.model, choice?.fallbackModel])];
  return models.flatMap((model) => parseModelName(model).provider ?? []);
}
