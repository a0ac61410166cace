import { type Flow, FlowShape, returnsOf, stepName, withoutItems } from '@signalbox/graph';

/** Turns the ids in a run's events into what people call those things, and into places on the canvas. */
export interface Names {
  /** A step's name, or `From → To` for a connection. In a For each, the item's index follows: `Sort [2]`. */
  of(id: string): string;
  /** The step or connection that stands for `id` on the canvas: a called flow's step shows as its caller. */
  placeOf(id: string): string | undefined;
}

const BACKWARD = '.back';
const INDEX = /\[\d+\](?=\/)/g;

export function namesOf(flow: Flow): Names {
  const names = new Map(flow.steps.map((step) => [step.id, stepName(step)]));
  const backward = new Map<string, string>();
  const shape = flow.connections?.some(({ back }) => back?.when) ? new FlowShape(flow) : undefined;
  for (const connection of flow.connections ?? []) {
    const { id, from, to, back } = connection;
    const ends = shape && back?.when ? returnsOf(shape, connection).map(({ step }) => stepName(step)) : [];
    const [source, target] = [names.get(from) ?? from, names.get(to) ?? to];
    names.set(id, `${source} → ${target}`);
    backward.set(id + BACKWARD, `${target} → back to ${ends.join(' or ') || source}`);
  }
  const callerOf = (id: string): string | undefined => {
    const parts = id.split('/');
    return parts.map((_, end) => parts.slice(0, end).join('/')).find((prefix) => names.has(prefix));
  };
  const nestedName = (id: string): string => {
    const caller = callerOf(id);
    return caller === undefined ? id : `${names.get(caller)} / ${id.slice(caller.length + 1)}`;
  };
  return {
    of: (runId) => {
      const id = withoutItems(runId);
      const name = names.get(id) ?? backward.get(id) ?? nestedName(id);
      return id === runId ? name : `${name} ${runId.match(INDEX)?.join('')}`;
    },
    placeOf: (runId) => {
      const id = withoutItems(runId);
      if (names.has(id)) return id;
      return backward.has(id) ? id.slice(0, -BACKWARD.length) : callerOf(id);
    },
  };
}

/** The engine quotes ids in its sentences. On screen, names stand in their place. */
export function withNames(sentence: string, names: Names): string {
  return sentence.replace(/"([^"]+)"/g, (quoted, id) =>
    names.placeOf(id) === undefined ? quoted : `“${names.of(id)}”`,
  );
}
