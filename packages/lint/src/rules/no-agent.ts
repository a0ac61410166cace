import { agentIdOf, definitionOf } from '@signalbox/graph';
import { changeFix } from '../reading/pointing.ts';
import type { LintRule } from '../rule.ts';
import { named } from '../words.ts';

const OFFERED_AGENTS = 3;

export const noAgent: LintRule = {
  name: 'no-agent',
  inFlow({ flow: { steps, agents = [] } }) {
    const offered = agents.length > OFFERED_AGENTS ? [] : agents;
    return steps
      .filter((step) => definitionOf(step).needsAgent && agentIdOf(step) === undefined)
      .map((step) => {
        const location = { at: step.id, place: ['agent'] };
        return {
          ...location,
          message: `${named(step)} has no agent, so it will fail when it runs. Choose an agent for it.`,
          fixes: offered.map(({ id, name }) => changeFix(`Use "${name || id}"`, location, id)),
        };
      });
  },
};
