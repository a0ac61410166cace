import {
  agentIdOf,
  definitionOf,
  type Edit,
  type Flow,
  type ModelChoice,
  type Place,
  parseModelName,
  qualifiedModelName,
  WHOLE_FLOW,
} from '@signalbox/graph';
import { closest, distance } from 'fastest-levenshtein';
import { type Problem, problemOf } from './problem.ts';
import { named } from './words.ts';

/** A name this many edits from a provider's is taken for a slip. */
const MOST_EDITS = 2;

const FIELDS = { model: 'model', judgeModel: 'model for questions', fallbackModel: 'fallback model' };

/** Something that names models, and where its problems are shown. */
interface Owner {
  choice: ModelChoice & { judgeModel?: string };
  words(): string;
  at: string;
  place(field: string): Place | undefined;
  change(field: string, value: string): Edit;
}

/** Finds the models whose provider an installation lacks, which `lintFlow` can't know. */
export function providerProblems(flow: Flow, providers: string[]): Problem[] {
  return ownersIn(flow).flatMap((owner) =>
    (Object.keys(FIELDS) as (keyof typeof FIELDS)[]).flatMap((field) => {
      const name = owner.choice[field];
      const { provider, model } = parseModelName(typeof name === 'string' ? name : '');
      if (provider === undefined || providers.includes(provider)) return [];
      const nearest = providers.length > 0 ? closest(provider, providers) : undefined;
      const meant = nearest && distance(provider, nearest) <= MOST_EDITS ? nearest : undefined;
      const advice = meant ? `Did you mean ${meant}?` : 'Choose another, or add the provider on the Models page.';
      const fix = (to: string) => ({
        label: `Use ${to}`,
        edits: [owner.change(field, qualifiedModelName({ provider: to, model }))],
      });
      return problemOf('unknown-provider', {
        at: owner.at,
        place: owner.place(field),
        message: `There is no provider ${provider}, so the ${FIELDS[field]} of ${owner.words()} fails in a real run. ${advice}`,
        fixes: meant ? [fix(meant)] : [],
      });
    }),
  );
}

function ownersIn({ settings = {}, agents = [], steps }: Flow): Owner[] {
  const whole: Owner = {
    choice: settings,
    words: () => 'the flow',
    at: WHOLE_FLOW,
    place: (field) => ['settings', field],
    change: (field, value) => ({ type: 'changeFlow', place: ['settings', field], value }),
  };
  const ofAgents = agents.flatMap((agent): Owner[] => {
    if (!agent.model && !agent.fallbackModel) return [];
    // An agent has no card, so the first of its steps carries the problem.
    const step = steps.find((each) => agentIdOf(each) === agent.id);
    if (!step) return [];
    const change: Owner['change'] = (field, value) => ({ type: 'changeAgent', id: agent.id, place: [field], value });
    return [
      {
        choice: agent,
        words: () => `the agent "${agent.name || agent.id}"`,
        at: step.id,
        place: () => undefined,
        change,
      },
    ];
  });
  const ofSteps = steps.flatMap((step): Owner[] => {
    const choice = definitionOf(step).modelChoice?.(step);
    if (!choice?.model && !choice?.fallbackModel) return [];
    const change: Owner['change'] = (field, value) => ({ type: 'change', id: step.id, place: [field], value });
    return [{ choice, words: () => named(step), at: step.id, place: (field) => [field], change }];
  });
  return [whole, ...ofAgents, ...ofSteps];
}
