import { Failure, type Json, type PathKey, readPath, textOf, type Value } from '@signalbox/conditions';
import {
  declaredInside,
  definitionOf,
  type Flow,
  FlowShape,
  isPolicy,
  OUTCOMES,
  type Step,
  stepName,
  type ValueShape,
  writesOf,
} from '@signalbox/graph';
import { markersIn } from '../agents/reply-format.ts';
import { eventsOf } from '../reports/exchanges.ts';
import { outputsAfter } from '../reports/report.ts';
import { findByName, looseName } from './matching.ts';
import type { Ran } from './ran.ts';

/** The names of the expected values that any flow has, unless it has a value of its own by that name. */
export const RESULT = 'result';
export const PATH = 'path';
export const OUTCOME = 'outcome';
/** It is only shown to the judge. */
export const REFERENCE = 'referenceAnswer';

/** One of a few things that a value can be, with the other names that it may go by. */
export interface Class {
  name: string;
  aliases: string[];
}

/** Something that a run gives, of which a row may expect a value. */
export interface Target {
  name: string;
  /** The names of its step, or of the field alone. */
  aliases: string[];
  shape: ValueShape;
  classes?: Class[];
  /** A step gives it, so a run that is cut short may have it. */
  isEarly?: true;
  /** Once it is given, nothing later in the run can change it. */
  isFinal?: boolean;
  read(ran: Ran): Value | undefined;
}

const known = new WeakMap<Flow, Target[]>();

/** Where two have a name, the earlier is meant. */
export function targetsOf(flow: Flow): Target[] {
  const targets = known.get(flow) ?? listTargets(flow);
  known.set(flow, targets);
  return targets;
}

function listTargets(flow: Flow): Target[] {
  const outer = flow.steps.filter(({ parent }) => parent === undefined);
  const shape = new FlowShape(flow);
  const isChat = flow.steps.some((step) => definitionOf(step).talks);
  const writers = new Map<string, number>();
  for (const { key } of flow.steps.flatMap(writesOf)) writers.set(key, (writers.get(key) ?? 0) + 1);
  const isFinal = (step: Step): boolean =>
    !isChat && !shape.node(step.id)?.onLoop && writesOf(step).every(({ key }) => writers.get(key) === 1);
  return [
    ...Object.keys(flow.outputs ?? {}).map((name) => outputTarget(flow, name)),
    ...outer.flatMap((step) =>
      [...keyTargets(step), ...wayTargets(flow, step)].map((target) => ({ ...target, isFinal: isFinal(step) })),
    ),
  ];
}

/** Nothing for `path` and `referenceAnswer`, which are no values of a run. */
export function findTarget(flow: Flow, name: string): Target | undefined {
  const own = targetsOf(flow);
  const distinct = [...new Map(own.toReversed().map((target) => [target.name, target])).values()];
  const byAlias = distinct.filter(({ aliases }) => aliases.map(looseName).includes(looseName(name)));
  return (
    findByName(distinct, (each) => [each.name], name) ??
    (byAlias.length === 1 ? byAlias[0] : undefined) ??
    findByName([resultTarget, outcomeTarget(flow)], (each) => [each.name], name)
  );
}

export function findClass(classes: Class[], value: Json): Class | undefined {
  const text = textOf(value).trim();
  return findByName(classes, ({ name }) => [name], text) ?? findByName(classes, ({ aliases }) => aliases, text);
}

/** The markers of the step whose reply this is. */
export function markersBehind(flow: Flow, ran: Ran, value: Value | undefined): string[] | undefined {
  const written = eventsOf(ran.events, 'wrote').filter((write) => write.value === value);
  const writers = flow.steps.filter(({ id }) => written.some(({ step }) => step === id));
  return writers.flatMap(writesOf).find(({ markers }) => markers)?.markers;
}

export function classesOf({ type, markers, options }: ValueShape): Class[] | undefined {
  if (type === 'boolean')
    return [
      { name: 'true', aliases: ['yes', '1'] },
      { name: 'false', aliases: ['no', '0'] },
    ];
  const names = markers ?? (type === 'text' ? options : undefined);
  return names?.length ? names.map((name) => ({ name: String(name), aliases: [] })) : undefined;
}

export function markerOf(markers: string[], value: Value | undefined): Value | undefined {
  return typeof value === 'string' ? markersIn(markers, value)[0] : value;
}

const resultTarget: Target = { name: RESULT, aliases: [], shape: {}, read: ({ answer }) => answer };

function outcomeTarget(flow: Flow): Target {
  const classes = isPolicy(flow) ? OUTCOMES.map((name) => ({ name, aliases: [] })) : undefined;
  return { name: OUTCOME, aliases: [], shape: { type: 'text' }, classes, read: ({ outcome }) => outcome };
}

/** An output that only hands on a value is of that value's kind. */
function outputTarget(flow: Flow, name: string): Target {
  const [, read] = /^\{\{\s*(?:stm\.)?([^{}\s]+)\s*\}\}$/.exec(textOf(flow.outputs?.[name])) ?? [];
  const { shape = {}, classes } = flow.steps.flatMap(keyTargets).find((each) => each.name === read) ?? {};
  return {
    ...{ name, aliases: [], shape, classes },
    read({ events }) {
      const value = at(outputsAfter(events), [name]);
      return shape.markers ? markerOf(shape.markers, value) : value;
    },
  };
}

function keyTargets(step: Step): Target[] {
  const writes = writesOf(step);
  return writes.flatMap(({ key, ...whole }) =>
    [{ keys: [], shape: whole }, ...declaredInside(whole)]
      .filter(({ keys }) => keys.every((each) => typeof each === 'string'))
      .map(({ keys, shape }): Target => {
        const ofStep = writes.length === 1 ? [step.id, stepName(step)] : [];
        return {
          name: [key, ...keys].join('.'),
          aliases: keys.length > 0 ? [keys.join('.')] : ofStep,
          ...{ shape, classes: classesOf(shape), isEarly: true },
          read: ({ stm }) => (shape.markers ? markerOf(shape.markers, stm.get(key)) : at(stm.get(key), keys)),
        };
      }),
  );
}

/** A Condition gives yes or no, and a Route the step that it led to. */
function wayTargets(flow: Flow, step: Step): Target[] {
  const { branchesOn, leaves } = definitionOf(step);
  const named: Omit<Target, 'read'> = { name: step.id, aliases: [stepName(step)], shape: {}, isEarly: true };
  if (branchesOn) {
    const classes = [
      { name: 'yes', aliases: ['true', '1'] },
      { name: 'no', aliases: ['false', '0'] },
    ];
    const read = ({ events }: Ran): Value | undefined => {
      const decided = eventsOf(events, 'decided').findLast(({ id }) => id === step.id);
      if (decided?.verdict === 'undecided') return new Failure(decided.reason);
      return decided && (decided.verdict === 'true' ? 'yes' : 'no');
    };
    return [{ ...named, classes, read }];
  }
  if (leaves !== 'first') return [];
  const ways = (flow.connections ?? []).filter(({ from }) => from === step.id);
  const ends = flow.steps.filter(({ id }) => ways.some(({ to }) => to === id));
  const nameOf = (end: Step): string =>
    ends.some((other) => other !== end && stepName(other) === stepName(end)) ? end.id : stepName(end);
  const classes = ends.map((end) => ({
    name: nameOf(end),
    aliases: [
      end.id,
      ...ways.flatMap(({ to, label, exit }) => (to === end.id ? [label ?? [], exit ?? []].flat() : [])),
    ],
  }));
  const read = ({ events }: Ran): Value | undefined => {
    const moved = eventsOf(events, 'moved').findLast(({ from }) => from === step.id);
    const end = ends.find(({ id }) => id === moved?.to);
    return end && nameOf(end);
  };
  return [{ ...named, aliases: [...named.aliases, 'route'], classes, read }];
}

function at(value: Value | undefined, keys: PathKey[]): Value | undefined {
  return readPath({ input: undefined, previous: value, stm: new Map() }, { root: 'previous', keys });
}
