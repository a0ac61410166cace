import { pointAt } from '../reading/pointing.ts';
import { textCheckOf } from '../reading/text-checks.ts';
import type { LintRule } from '../rule.ts';
import { named } from '../words.ts';

export const proseCheck: LintRule = {
  name: 'prose-check',
  inReading(site, { knowledge }) {
    if (!site.reading.check) return [];
    return site.reading.nodes.flatMap((node) => {
      const check = node.type === 'compare' && node.op === '==' ? textCheckOf(node) : undefined;
      if (typeof check?.literal.value !== 'string' || check.literal.value === '') return [];
      const source = knowledge.sourcesOf(check.path, site.readPoint).find(({ shape }) => shape.prose || shape.markers);
      if (!source?.step) return [];
      const advice = source.shape.markers
        ? 'Its marker comes with other words, so check that the reply contains the marker.'
        : 'Give it markers or fields to answer with, or ask an LLM a question.';
      const message = `${named(source.step)} answers in its own words, which will seldom be exactly these. ${advice}`;
      return { ...pointAt(site, node), message };
    });
  },
};
