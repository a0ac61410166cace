import type { Lack } from '@signalbox/contracts/deploy';
import { KNOWLEDGE_TOOL, needsOf, triggersOfKind } from '@signalbox/graph';
import type { Caller } from '../../platform/access/caller.ts';
import { visibleFlows } from '../../platform/access/visible-flows.ts';
import { readVariables } from '../../runtime/programs/variables.ts';
import { knownProviders } from '../models/providers.ts';
import { listPostgres } from '../tools/accounts.ts';
import { readCatalogue } from '../tools/catalogue.ts';
import type { DeployDeps } from './deps.ts';
import type { Incoming } from './incoming.ts';

const namesOf = (things: { name: string }[]): string[] => things.map(({ name }) => name);
const slugsOf = (things: { slug: string }[]): string[] => things.map(({ slug }) => slug);

/** Reads what the server has, and gives a function that says what a flow names beyond that. */
export async function lackFinder(
  deps: DeployDeps,
  caller: Caller,
  pushed: Incoming[],
): Promise<(flow: Incoming) => Lack[]> {
  const { db } = deps;
  const flows = await db.flow.findMany({
    where: visibleFlows(caller),
    select: { slug: true, publishedVersion: true, webhookSecrets: { select: { step: true } } },
  });
  const usable = slugsOf([...flows.filter(({ publishedVersion }) => publishedVersion), ...pushed]);
  const tools = namesOf((await readCatalogue(deps, caller)).tools.filter(({ state }) => state !== 'not-set-up'));
  const credentials = namesOf(await db.credential.findMany({ select: { name: true } }));
  const databases = namesOf(await listPostgres(db));
  const variables = Object.keys(await readVariables(db));
  const bases = slugsOf(await db.knowledgeBase.findMany({ select: { slug: true } }));
  const providers = await knownProviders(deps);
  const hasDefault = providers.some(({ isDefault }) => isDefault);

  return ({ slug, document }) => {
    const needs = needsOf(document);
    const webhooks = triggersOfKind(document, 'webhook').map(({ id }) => id);
    const guarded = flows.find((flow) => flow.slug === slug)?.webhookSecrets.map(({ step }) => step) ?? [];
    return [
      ...lacking('tool', needs.tools, [...tools, KNOWLEDGE_TOOL]),
      ...lacking('credential', needs.credentials, credentials),
      ...lacking('database', needs.databases, databases),
      ...lacking('variable', needs.variables, variables),
      ...lacking('knowledge base', needs.knowledge, bases),
      ...lacking('model provider', needs.providers, namesOf(providers)),
      ...lacking('model provider', needs.usesDefaultProvider && !hasDefault ? ['default'] : [], []),
      ...lacking('flow', needs.flows, usable),
      ...lacking('webhook secret', webhooks, guarded),
    ];
  };
}

function lacking(kind: Lack['kind'], named: string[], had: string[]): Lack[] {
  return named.filter((name) => !had.includes(name)).map((name) => ({ kind, name }));
}
