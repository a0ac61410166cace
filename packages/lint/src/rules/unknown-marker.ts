import { agentIdOf, type Flow, templatesOf, valueAt } from '@signalbox/graph';
import type { LintContext } from '../context.ts';
import type { Finding, Fix } from '../problem.ts';
import type { Source } from '../reading/knowledge.ts';
import { changeFix, pointAt, respell, ruleFix } from '../reading/pointing.ts';
import type { ReadingSite } from '../reading/sites.ts';
import { type TextCheck, textCheckOf } from '../reading/text-checks.ts';
import type { LintRule } from '../rule.ts';
import { listed, named } from '../words.ts';

export const unknownMarker: LintRule = {
  name: 'unknown-marker',
  inReading(site, context) {
    if (!site.reading.check) return [];
    return site.reading.nodes.flatMap((node) => {
      const check = textCheckOf(node);
      // In a pattern, ##(A|B)## stands for markers without being one.
      if (!check || (node.type === 'call' && node.name === 'matches')) return [];
      return markersIn([check.literal.value].flat()).flatMap((marker) => unknown(marker, check, site, context) ?? []);
    });
  },
};

function markersIn(texts: unknown[]): string[] {
  return [...new Set(texts.flatMap((text) => (typeof text === 'string' && text.match(/##[^#\s]+##/g)) || []))];
}

function unknown(marker: string, check: TextCheck, site: ReadingSite, context: LintContext): Finding | undefined {
  const sources = context.knowledge.sourcesOf(check.path, site.readPoint);
  const writer = sources[0]?.step;
  // What a tool or a person says may hold any marker.
  if (!writer || !sources.every(({ shape }) => shape.prose || shape.markers)) return undefined;
  if (sources.some(({ shape }) => shape.markers?.includes(marker)) && !check.lowered) return undefined;
  const asked = markersIn(sources.flatMap((source) => requestsOf(source, context.flow)));
  const known = check.lowered ? asked.map((each) => each.toLowerCase()) : asked;
  if (known.includes(marker)) return undefined;

  const nearest = context.nearest(marker, () => known)?.name;
  const declared = sources[0]?.shape.markers ?? [];
  const fixes = nearest ? useInstead(nearest, marker, check, site) : [];
  if (declared.length > 0 && !check.lowered) {
    fixes.push(
      changeFix(`Add ${marker} to ${named(writer)}`, { at: writer.id, place: ['markers'] }, [...declared, marker]),
    );
  }
  const advice = nearest ? `It is asked for ${listed(known)}.` : 'Give it markers to choose from.';
  const message = `${named(writer)} is never asked for ${marker}, so its reply won't hold it. ${advice}`;
  return { ...pointAt(site, check.literal), message, fixes };
}

/** All that the writing step's model is told. */
function requestsOf({ shape, step }: Source, flow: Flow): unknown[] {
  if (!step) return [];
  const agent = flow.agents?.find(({ id }) => id === agentIdOf(step));
  return [
    ...(shape.markers ?? []),
    ...templatesOf(step).map(({ text }) => text),
    agent?.instructions,
    agent?.goal,
    agent?.role,
  ];
}

function useInstead(known: string, marker: string, { literal }: TextCheck, site: ReadingSite): Fix[] {
  const label = `Change to ${known}`;
  const swap = (text: unknown): unknown => (typeof text === 'string' ? text.replaceAll(marker, () => known) : text);
  if (!literal.rule) return respell(label, site, literal, (typed) => String(swap(typed)));
  const value = valueAt(site.reading.check, ['rules', ...literal.rule, 'value']);
  return [ruleFix(label, site, literal, 'value', Array.isArray(value) ? value.map(swap) : swap(value))];
}
