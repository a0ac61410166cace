import {
  type Agent,
  type Connection,
  checkFlow,
  type Flow,
  type Known,
  type Note,
  namePool,
  type Position,
  type Step,
  slugOf,
} from '@signalbox/graph';
import { moveApart } from './layout.ts';
import type { DifyImport, ImportReport, Origin, ReportEntry } from './report.ts';

/** A way out of a step that has yet to be connected. */
export type Outlet = Pick<Known<Connection>, 'from' | 'exit' | 'when' | 'label'>;

type Remark = ReportEntry & { list: keyof ImportReport };

/** In a template these would not name a key. */
const ROOTS = ['input', 'stm', 'previous', 'request', 'env'];
const LONGEST_ID = 32;
/** Dify's cards are closer together than ours can be, and a node may become several steps. */
const SPREAD = { x: 1.15, y: 1.6 };
const COLUMN = 340;

/** The flow and its report, as they are put together. */
export class Draft {
  readonly steps: Step[] = [];
  readonly agents: Agent[] = [];
  readonly notes: Note[] = [];
  /** Each as `name (provider)`. */
  readonly models = new Set<string>();
  private readonly connections: Connection[] = [];
  private readonly remarks: Remark[] = [];
  private readonly origins = new Map<string, Origin>();
  private readonly freshName = namePool(ROOTS);

  /** An unused id or key. */
  idFor(name: string, fallback?: string): string {
    return this.freshName([...slugOf(name, fallback)].slice(0, LONGEST_ID).join('').replace(/_$/, ''));
  }

  /** An unused key that is a variable's own name, if that can be. */
  keyFor(name: string): string {
    return /^[a-z_]\w*$/i.test(name) && name !== '__proto__' ? this.freshName(name) : this.idFor(name, 'value');
  }

  add(step: Step, origin: Origin): void {
    this.steps.push(step);
    this.origins.set(step.id, origin);
  }

  connect({ from, ...how }: Outlet, to: string): void {
    const id = this.freshName(`${from}-${to}`);
    this.connections.push({ id, from, to, ...how });
    const origin = this.origins.get(from);
    if (origin) this.origins.set(id, origin);
  }

  /** Takes away the connections that leave a step, and gives their targets. */
  disconnect(id: string): string[] {
    const leaving = this.connections.filter(({ from }) => from === id);
    for (const connection of leaving) this.connections.splice(this.connections.indexOf(connection), 1);
    return leaving.map(({ to }) => to);
  }

  /** Makes these the first steps, one after the other, in a row that ends before the start node. */
  begin(line: Step[], origin: Origin): void {
    const start = this.steps[0];
    const others = this.steps.filter((step) => !line.includes(step));
    const past = start && line.includes(start) ? 1 : 0;
    const { x = 0, y = 0 } = start?.position ?? {};
    const isPlaced = start?.position !== undefined;
    this.steps.splice(0, this.steps.length, ...line, ...others);
    for (const [at, step] of line.entries()) {
      if (isPlaced) step.position = { x: x + (at - line.length + past) * COLUMN, y };
      if (!this.origins.has(step.id)) this.origins.set(step.id, origin);
      const before = line[at - 1];
      if (before) this.connect({ from: before.id }, step.id);
    }
  }

  remark(list: keyof ImportReport, entry: ReportEntry): void {
    this.remarks.push({ list, ...entry });
  }

  /** Gives the function that takes back all that is added from now on. */
  mark(): () => void {
    const lists = [this.steps, this.agents, this.connections, this.remarks].map((list) => [list, list.length] as const);
    return () => {
      for (const [list, length] of lists) list.length = length;
    };
  }

  finish(head: Omit<Flow, 'steps'>): DifyImport {
    const { agents, steps, connections, notes, origins } = this;
    const parts = Object.entries({ ...head, agents, steps, connections, notes });
    const filled = parts.filter(([, part]) => part && (typeof part !== 'object' || Object.keys(part).length > 0));
    // As it would be read back from a file: with nothing undefined, and within the limits.
    const flow = checkFlow(JSON.parse(JSON.stringify(Object.fromEntries(filled))));
    moveApart(flow.steps, flow.notes ?? []);
    return { flow, origins, report: this.report() };
  }

  private report(): ImportReport {
    const remarks = [...new Map(this.remarks.map((remark) => [JSON.stringify(remark), remark])).values()];
    const changed = new Set(remarks.filter(({ list }) => list !== 'converted').map(({ node }) => node));
    const entries = (wanted: keyof ImportReport): ReportEntry[] =>
      remarks.flatMap(({ list, ...entry }) => (list === wanted ? [entry] : []));
    return {
      converted: entries('converted').filter(({ node }) => node === undefined || !changed.has(node)),
      differs: entries('differs'),
      left: entries('left'),
    };
  }
}

export function spread(position: Position | undefined, by: Partial<Position> = {}): Position | undefined {
  const along = (axis: 'x' | 'y'): number => Math.round((position?.[axis] ?? 0) * SPREAD[axis] + (by[axis] ?? 0));
  return position && { x: along('x'), y: along('y') };
}
