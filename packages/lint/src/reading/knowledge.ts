import { isFailureField, type Path, type PathKey, resolvePath } from '@signalbox/conditions';
import {
  canRead,
  definitionOf,
  eachGiving,
  eachStartingAt,
  type Fields,
  type Flow,
  type FlowShape,
  hasRequestAt,
  inputShape,
  inputSourcesOf,
  isCredentialName,
  isRequestTrigger,
  isTrigger,
  itemKeysOf,
  itemsOf,
  type KeyWrite,
  previousWithCollected,
  type ReadPoint,
  requestShapeAt,
  type Step,
  type StepNode,
  triggerKindOf,
  type ValueShape,
  withCollected,
  writesOf,
} from '@signalbox/graph';
import { type Descent, descend } from './descend.ts';

/** One thing that a path may hold, and the step that it would come from; no step for the input. */
export interface Source {
  shape: ValueShape;
  step?: Step;
}

export type Lookup =
  | { found: 'value'; sources: Source[] }
  | { found: 'no-writer'; key: PathKey }
  /** `path` is spelt from the root `request`. */
  | { found: 'not-in-request'; path: Path }
  /** It starts with `env`, and is not one name after that. */
  | { found: 'no-variable'; path: Path }
  | { found: 'not-upstream'; writers: StepNode[] }
  | ({ found: 'no-field'; step?: Step } & Extract<Descent, { depth: number }>);

/** A key with more writers than this is taken to hold anything, so that each read stays cheap. */
const MOST_WRITERS = 100;
const ANYTHING: Lookup = { found: 'value', sources: [{ shape: {} }] };

export const REQUEST_FIELDS: Fields = {
  tool: { type: 'text' },
  server: { type: 'text' },
  'agent.slug': { type: 'text' },
  'agent.name': { type: 'text' },
  'action.flow': { type: 'text' },
  'action.step': { type: 'text' },
  args: { type: 'object' },
};

const writesByStep = new WeakMap<Step, KeyWrite[]>();

/** What is known, before any run, of the value at a path. */
export class Knowledge {
  /** By key, in document order. */
  readonly writers = new Map<string, { nodes: StepNode[]; writes: KeyWrite[] }>();
  /** For the key of an item or its index, a For each that gives it. */
  readonly eachByKey = new Map<string, Step>();
  private readonly flow: Flow;
  private readonly shape: FlowShape;
  private readonly input: ValueShape;
  private readonly origins = new Map<StepNode, ReadPoint>();
  private latest?: { path: Path; readPoint: ReadPoint; lookup: Lookup };

  constructor(flow: Flow, shape: FlowShape) {
    this.flow = flow;
    this.shape = shape;
    const declares = Object.keys(flow.inputs ?? {}).length > 0;
    const takesRequests = shape.starts.some(({ step }) => isRequestTrigger(step));
    this.input = {
      type: 'object',
      fields: declares && takesRequests ? { ...REQUEST_FIELDS, ...flow.inputs } : flow.inputs,
    };
    for (const node of shape.nodes) this.addWriter(node);
  }

  lookUp(path: Path, readPoint: ReadPoint): Lookup {
    // One rule after another asks about the same path.
    if (this.latest?.path !== path || this.latest.readPoint !== readPoint) {
      this.latest = { path, readPoint, lookup: this.find(path, readPoint) };
    }
    return this.latest.lookup;
  }

  /** Empty where the path leads nowhere. */
  sourcesOf(path: Path, readPoint: ReadPoint): Source[] {
    const lookup = this.lookUp(path, readPoint);
    return lookup.found === 'value' ? lookup.sources : [];
  }

  /** Whether the flow has a scratchpad key of that name. */
  has(key: string): boolean {
    return this.writers.has(key) || this.eachByKey.has(key);
  }

  private inRequest(path: Path, readPoint: ReadPoint): Lookup {
    const { keys } = path;
    const [part, name] = keys.map(String);
    const isDropped =
      (part === 'headers' || part === 'query') &&
      name !== undefined &&
      (isCredentialName(part, name) || (part === 'headers' && name !== name.toLowerCase()));
    const shape = requestShapeAt(keys);
    if (isDropped || !shape.type || !hasRequestAt(this.shape, readPoint)) return { found: 'not-in-request', path };
    return { found: 'value', sources: [{ shape }] };
  }

  private inputAt(start: Step | undefined): Source {
    return { shape: triggerKindOf(start) === 'failure' ? inputShape(this.flow, start) : this.input };
  }

  private find(written: Path, readPoint: ReadPoint): Lookup {
    const path = resolvePath(written, this);
    const { root, keys } = path;
    if (root === 'request') return this.inRequest(path, readPoint);
    if (root === 'env')
      return keys.length === 1 && typeof keys[0] === 'string' ? ANYTHING : { found: 'no-variable', path };
    if (root === 'input')
      return within(
        inputSourcesOf(this.shape, readPoint.node).map((start) => this.inputAt(start)),
        keys,
        0,
      );
    if (root === 'previous') {
      if (readPoint.moment === 'ended') return ANYTHING;
      const { source, ...shape } = previousWithCollected(this.shape, this.originOf(readPoint));
      if (isFailureField(keys[0])) return ANYTHING;
      return within([isTrigger(source) ? this.inputAt(source) : { shape, step: source }], keys, 0);
    }
    const key = keys[0];
    if (key === undefined) return ANYTHING;
    const writers = typeof key === 'string' ? this.writers.get(key) : undefined;
    const sources = this.itemSources(key, readPoint);
    if (!writers) return sources.length > 0 ? within(sources, keys, 1) : { found: 'no-writer', key };
    if (writers.nodes.length > MOST_WRITERS) return ANYTHING;
    for (const [at, node] of writers.nodes.entries()) {
      if (canRead(this.shape, readPoint, node, String(key)))
        sources.push({ shape: withCollected(this.shape, node.step, writers.writes[at] ?? {}), step: node.step });
    }
    if (sources.length === 0) return { found: 'not-upstream', writers: writers.nodes };
    return isFailureField(keys[1]) ? ANYTHING : within(sources, keys, 1);
  }

  private itemSources(key: PathKey, readPoint: ReadPoint): Source[] {
    const each = eachGiving(readPoint, key);
    const keys = each ? itemKeysOf(this.shape, each).filter((given) => given.key === key) : [];
    return keys.map((shape) => ({ shape, step: each?.step }));
  }

  /** Skips back over steps that only hand `previous` on, and remembers the way, as there may be thousands in a row. */
  private originOf(readPoint: ReadPoint): ReadPoint {
    const passed: StepNode[] = [];
    let origin = readPoint;
    while (origin.moment === 'entering' || definitionOf(origin.node.step).result(origin.node.step) === 'previous') {
      const { node } = origin;
      const [link, another] = node.incoming;
      const known = this.origins.get(node);
      if (known || !link || eachStartingAt(node) || another || link.loopsBack) {
        origin = known ?? origin;
        break;
      }
      passed.push(node);
      origin = { node: link.from, moment: 'leaving' };
    }
    for (const node of passed) this.origins.set(node, origin);
    return origin;
  }

  private addWriter(node: StepNode): void {
    const items = itemsOf(node.step);
    if (items) for (const key of [items.as, items.indexAs]) this.eachByKey.set(key, node.step);
    const writes = writesByStep.get(node.step) ?? writesOf(node.step);
    writesByStep.set(node.step, writes);
    for (const write of writes) {
      const writers = this.writers.get(write.key) ?? { nodes: [], writes: [] };
      writers.nodes.push(node);
      writers.writes.push(write);
      this.writers.set(write.key, writers);
    }
  }
}

/** Follows `keys` from position `from` into each source. The field is unknown only if no source has it. */
function within(holders: Source[], keys: PathKey[], from: number): Lookup {
  const sources: Source[] = [];
  let deadEnd: Lookup = ANYTHING;
  for (const { shape, step } of holders) {
    const descent = descend(shape, keys, from);
    if ('shape' in descent) sources.push({ shape: descent.shape, step });
    // What a For each collects may be a failure that the item handled.
    else if (
      step &&
      itemsOf(step) &&
      !descent.holder.names &&
      descent.depth === from + 1 &&
      isFailureField(keys[descent.depth])
    )
      sources.push({ shape: {}, step });
    else deadEnd = { found: 'no-field', step, ...descent };
  }
  return sources.length > 0 ? { found: 'value', sources } : deadEnd;
}
