import type { Json, JsonObject } from '@signalbox/conditions';
import { describeSchemaFault, type Fields, type Position, type Step } from '@signalbox/graph';
import type { z } from 'zod';
import type { Answers } from './answers.ts';
import { type Draft, type Outlet, spread } from './draft.ts';
import { type DifyNode, faultOf, type Selector } from './dsl.ts';
import { type DifyGraph, ONWARD } from './graph.ts';
import type { Origin } from './report.ts';
import { CannotConvert, type Value } from './values.ts';
import type { Variables } from './variables.ts';

/** What the nodes of one app share while they are converted. */
export interface App {
  draft: Draft;
  graph: DifyGraph;
  variables: Variables;
  originOf(node: DifyNode): Origin;
  /** The flow's inputs. */
  inputs: Fields;
  /** For each of the flow's outputs, the keys of the Ends that give it. */
  results: Map<string, string[]>;
  /** In a chat: what is written as a message arrives. */
  message?: JsonObject;
  /** In a chat: the key that holds the earlier turns, once it is known to keep so many. */
  history?(turns: number): string;
  /** Converts the nodes of a level, and connects them. */
  convertLevel(level: Level): Ends;
}

export interface Level {
  container?: DifyNode;
  /** The For each that its steps are in. */
  parent?: string;
  /** Where it runs again and again: what a Set writes between two rounds, so that nothing is left from the last. */
  resets?: JsonObject;
  answers?: Answers;
  /** How often its steps may run for one message or run. */
  rounds: number;
}

export interface Ends {
  /** The first step of each node at which it begins. */
  entries: string[];
  /** In a level with `resets`: the ways that lead no further in it. */
  loose: Outlet[];
}

export type Exit = Outlet & {
  handle: string;
  /** Only one connection of its step is taken, and it must be there. */
  isRoute?: boolean;
};

/** What a node has become. If it has outputs, the key that is its id exists once it has run. */
export interface Converted {
  entry: string;
  exits: Exit[];
  outputs?: Record<string, Value>;
  /** The result that stands for these outputs, for Dify's "default value". */
  resultOf?(outputs: JsonObject): Json;
}

export type Converter = (node: NodeContext) => Converted;

type Unplaced<Each = Step> = Each extends Step ? Omit<Each, 'id'> : never;

/** How far under a node's own step each further one is put. */
const ROW = 110;

/** One node, as it is converted. */
export class NodeContext {
  readonly app: App;
  readonly source: DifyNode;
  readonly level: Level;
  /** Of its main step. */
  readonly id: string;
  readonly origin: Origin;
  private rows = 0;

  constructor(app: App, source: DifyNode, level: Level) {
    this.app = app;
    this.source = source;
    this.level = level;
    this.id = app.variables.keyOf(source);
    this.origin = app.originOf(source);
  }

  settings<Schema extends z.ZodType>(schema: Schema): z.infer<Schema> {
    const { data, error } = schema.safeParse(this.source.data, { error: describeSchemaFault });
    if (error) throw new CannotConvert(`Its settings can't be read. ${faultOf(error)}.`);
    return data;
  }

  read(selector: Selector): Value {
    return this.app.variables.read(selector, this);
  }

  /** Adds its main step. */
  add(step: Unplaced): string {
    return this.place(this.id, this.origin.title, step);
  }

  /** Adds a further step, named for its `role`. */
  addBeside(role: string, step: Unplaced, position?: Position): string {
    const id = this.app.draft.idFor(`${this.id} ${role}`);
    return this.place(id, `${this.origin.title}: ${role}`, step, position);
  }

  /** Adds the one step that it becomes. */
  becomes(step: Unplaced, outputs?: Converted['outputs']): Converted {
    return { entry: this.add(step), exits: [{ handle: ONWARD, from: this.id }], outputs };
  }

  connect(from: string | Outlet, to: string): void {
    this.app.draft.connect(typeof from === 'string' ? { from } : from, to);
  }

  differs(message: string): void {
    this.app.draft.remark('differs', { ...this.origin, step: this.id, message });
  }

  leaves(message: string): void {
    this.app.draft.remark('left', { ...this.origin, step: this.id, message });
  }

  positionAt(by: Partial<Position>): Position | undefined {
    return spread(this.app.graph.positionOf(this.source), by);
  }

  private place(id: string, name: string, { type, ...fields }: Unplaced, given?: Position): string {
    const position = given ?? this.positionAt({ y: ROW * this.rows++ });
    this.app.draft.add({ id, type, name, parent: this.level.parent, ...fields, position } as Step, this.origin);
    return id;
  }
}
