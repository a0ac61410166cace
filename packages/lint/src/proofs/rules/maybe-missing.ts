import { type PathPlaceholder, replaceRange } from '@signalbox/conditions';
import { eventsOf, type RunEvent, scriptFromRun } from '@signalbox/engine';
import { assignedBy, canSee, converses, definitionOf, type Step, writesOf } from '@signalbox/graph';
import type { Finding, Fix } from '../../problem.ts';
import { changeFix } from '../../reading/pointing.ts';
import { listed, named } from '../../words.ts';
import { ODD } from '../logic/atoms.ts';
import type { Fill } from '../model/model.ts';
import type { Visit } from '../model/visit.ts';
import { beforeFailure } from './in-runs.ts';
import { canHappen, type ProofContext, type ProofRule } from './rule.ts';

type PathFill = Fill & { placeholder: PathPlaceholder };

const isOfPath = (fill: Fill): fill is PathFill => fill.placeholder.path !== undefined;

export const maybeMissing: ProofRule = {
  name: 'maybe-missing',
  atStep(visits, proof) {
    const findings = new Map<string, Finding | undefined>();
    for (const visit of visits) {
      for (const fill of visit.fills.filter(isOfPath)) {
        const key = String(fill.placeholder.path.keys[0]);
        if (findings.get(key) || !canHappen(visit, [fill.unwritten], ODD)) continue;
        // A key that nothing upstream writes has a warning of its own.
        const writers = writersBefore(visit, fill, proof);
        if (writers.length > 0) findings.set(key, shown(visit, fill, writers, proof));
      }
    }
    if ([...findings.values()].includes(undefined)) proof.markUnproved();
    return [...findings.values()].filter((finding) => finding !== undefined);
  },
};

function writersBefore(
  { model, step }: Visit,
  { at, placeholder }: PathFill,
  { context: { shape } }: ProofContext,
): Step[] {
  const moment = at === step.id ? 'entering' : 'leaving';
  const node = shape.node(step.id);
  const key = String(placeholder.path.keys[0]);
  return model.keys.writersOf(key).filter((other) => {
    const writer = writesOf(other).some((write) => write.key === key) && shape.node(other.id);
    return node && writer && canSee(shape, { node, moment }, writer);
  });
}

function shown(visit: Visit, fill: PathFill, writers: Step[], { trials }: ProofContext): Finding | undefined {
  const { model, node, logic, step } = visit;
  const { place, placeholder } = fill;
  const tellsOf = (text: unknown): boolean => typeof text === 'string' && text.includes(placeholder.source);
  const failsForIt = (events: RunEvent[]): boolean => {
    const failure = events[beforeFailure(events).length];
    return (
      failure?.type === 'step-finished' &&
      failure.step === step.id &&
      tellsOf((failure.result as { error: string }).error)
    );
  };
  const isShownBy = (events: RunEvent[]): boolean =>
    failsForIt(events) ||
    eventsOf(beforeFailure(events), 'noted').some((note) => note.step === step.id && tellsOf(note.text));
  const events = trials.find({ model, node, formula: logic.and(fill.unwritten, visit.reach), allowed: ODD, isShownBy });
  if (!events) return undefined;
  const lost = assignedBy(step) ? 'cleared' : definitionOf(step).leavesOutBlanks && 'left out';
  const otherwise = lost ? `so ${place[1]} is ${lost}` : `so ${placeholder.source} is left blank`;
  const { attachments, memory } = definitionOf(step);
  const skipped = attachments ? 'asking its model' : memory ? 'using memory' : 'calling its tool';
  const effect = failsForIt(events) ? `so it fails without ${skipped}` : otherwise;
  const key = placeholder.path.keys[0];
  const message = writers.every(converses)
    ? `The conversation can reach ${named(step)} before the user has given ${key}, ${effect}. To wait for it, leave ${listed(writers.map(named))} by a Variable Condition on ${key}.`
    : `A run can reach ${named(step)} before ${listed(writers.map(named))} ${writers.length > 1 ? 'have' : 'has'} written ${key}, ${effect}.`;
  return {
    at: fill.at,
    place,
    range: placeholder.pathRange,
    message,
    witness: scriptFromRun(events),
    fixes: [allowingBlank(fill)],
  };
}

function allowingBlank({ at, place, template, placeholder }: PathFill): Fix {
  const { end } = placeholder.pathRange;
  const replace = { range: { start: end, end }, text: '?' };
  return {
    ...changeFix('Allow a blank', { at, place }, replaceRange(template, replace.range, replace.text)),
    replace,
  };
}
