import type { Flow } from '../document/flow.ts';
import { nearestModelChoice, parseModelName } from '../document/models.ts';
import type { Step } from '../document/steps.ts';
import { variablesReadBy } from '../edits/variable-reads.ts';
import { flowToolOf } from '../shape/flow-tools.ts';
import { agentIdOf, conditionsOf, converses, definitionOf, flowCalledBy, usesModel } from '../steps/facts.ts';
import { POSTGRES_TOOL } from '../steps/sql-template.ts';
import { triggersOfKind } from '../steps/triggers.ts';

/** What a flow names outside itself, each name once. The flows that it calls have needs of their own. */
export interface Needs {
  /** Not the flows that it uses as tools. */
  tools: string[];
  credentials: string[];
  /** Postgres connections. */
  databases: string[];
  knowledge: string[];
  /** As the flow spells them. Empty text stands for the default model. */
  models: string[];
  providers: string[];
  /** It asks a model whose name has no provider. */
  usesDefaultProvider: boolean;
  variables: string[];
  /** The slugs of those that it calls, uses as tools, or watches for failures. */
  flows: string[];
}

/** A name that a run works out, or that an agent chooses, can't be known and is left out. */
export function needsOf(flow: Flow): Needs {
  const { steps } = flow;
  const agents = (flow.agents ?? []).filter(({ id }) => steps.some((step) => agentIdOf(step) === id));
  const calls = steps.flatMap((step) => definitionOf(step).toolCall?.(step) ?? []);
  const tools = [
    ...calls.map(({ tool = '' }) => tool),
    ...steps.flatMap((step) => definitionOf(step).tools?.(step) ?? []),
    ...agents.flatMap((agent) => agent.tools ?? []),
    ...steps.flatMap((step) => definitionOf(step).notifiesBy?.(step) ?? []),
  ];
  const namedIn = (tool: string, argument: string): string[] =>
    calls.flatMap((call) => {
      const name = call.tool === tool ? call.args?.[argument] : undefined;
      return typeof name === 'string' && !name.includes('{{') ? name : [];
    });
  const models = [...new Set(modelsAskedBy(flow))];
  const providers = models.map((model) => parseModelName(model).provider);
  return {
    tools: distinct(tools.filter((tool) => !flowToolOf(tool))),
    credentials: distinct(namedIn('http', 'auth')),
    databases: distinct(namedIn(POSTGRES_TOOL, 'connection')),
    knowledge: distinct([...steps.flatMap(basesSearchedBy), ...agents.flatMap((agent) => agent.knowledge ?? [])]),
    models,
    providers: distinct(providers),
    usesDefaultProvider: providers.includes(undefined),
    variables: variablesReadBy(flow),
    flows: distinct([
      ...steps.map(flowCalledBy),
      ...tools.map((tool) => flowToolOf(tool)?.slug),
      ...triggersOfKind(flow, 'failure').map((trigger) => trigger.flow),
    ]),
  };
}

function basesSearchedBy(step: Step): string[] {
  return (definitionOf(step).searches && 'knowledge' in step && step.knowledge) || [];
}

/** Empty text stands for the default model. */
function modelsAskedBy({ steps, connections = [], agents = [], settings = {} }: Flow): string[] {
  const withAgent = steps.filter((step) => agentIdOf(step) !== undefined);
  const choices = withAgent.map((step) => {
    const agent = agents.find(({ id }) => id === agentIdOf(step));
    return nearestModelChoice(definitionOf(step).modelChoice?.(step), agent, settings);
  });
  const asksJudge =
    steps.some((step) => converses(step) || (usesModel(step) && !agentIdOf(step))) ||
    [...steps, ...connections].flatMap(conditionsOf).some(({ condition }) => condition && 'question' in condition);
  if (asksJudge) choices.push({ ...settings, model: settings.judgeModel || settings.model });
  return choices.flatMap(({ model = '', fallbackModel }) => (fallbackModel ? [model, fallbackModel] : [model]));
}

function distinct(names: (string | undefined)[]): string[] {
  return [...new Set(names.flatMap((name) => name || []))];
}
