import { type Path, placeholdersOf, resolvePath } from '@signalbox/conditions';
import {
  attachmentsOf,
  type Connection,
  type Link,
  type Place,
  type Step,
  type StepNode,
  templatesOf,
} from '@signalbox/graph';
import { type Logic, ODD, type Oddness } from '../logic/atoms.ts';
import { ALWAYS, type Formula, NEVER } from '../logic/formulas.ts';
import { type Cases, either, isMissing, isSide, type Term, whereTerm } from '../values/cases.ts';
import { whereNoFile } from '../values/files.ts';
import { casesOfPlaceholder } from '../values/fill.ts';
import type { SymbolicScope } from '../values/scope.ts';
import { anything, descend, orFailure } from '../values/unknowns.ts';
import type { Entrance } from './entering.ts';
import type { Check, Fill, Model } from './model.ts';
import { CLEARED, type Epoch, entryOf, type State, stamped } from './state.ts';

/** What a prompt does in a run, besides deciding its conditions. */
export interface PromptModel {
  /** The runs in which its agent moves the conversation on before the user has said anything. */
  atOpening: Formula;
  extracted: Map<string, Cases>;
  acts: { when: Formula; option: 'done' | 'tool' | 'goBack' | 'stay' }[];
}

/** One step, in all runs at once. Its formulas leave out `reach`, so that they stay small however long the flow. */
export class Visit<S extends Step = Step> implements SymbolicScope {
  readonly model: Model;
  readonly logic: Logic;
  readonly node: StepNode;
  readonly step: S;
  readonly entrance: Entrance;
  readonly reach: Formula;
  /** The runs in which the loop cap keeps it from running. */
  readonly capped: Formula;
  readonly checks: Check[] = [];
  readonly fills: Fill[] = [];
  /** When each link is taken, and what goes along it. */
  readonly sent = new Map<Link, { when: Formula; state: State }>();
  state: State;
  /** The runs in which it is left by several links at once, or weighs its ways out and is left by none. */
  forks: Formula = NEVER;
  stranded: Formula = NEVER;
  /** The runs in which it fails and may leave only by its Failure connections. */
  onlyFailure: Formula = NEVER;
  /** The runs in which it fails itself, as opposed to handing a failure on. */
  failure: Formula = NEVER;
  /** The runs in which it sends a request to a person, other than by a check that is undecided. */
  halted: Formula = NEVER;
  /** The runs in which a request goes no further because of an outcome that another step reached. */
  overtaken: Formula = NEVER;
  /** The runs in which the item of a For each that is modelled is not its first. */
  laterItem: Formula = NEVER;
  /** The truths that a run can have here. In the rest it is left by no link, though no run stops for that. */
  real: Formula = ALWAYS;
  talk?: PromptModel;
  /** What a For each's body starts with. */
  item?: State;

  constructor(model: Model, node: StepNode, entrance: Entrance) {
    this.model = model;
    this.logic = model.logic;
    this.node = node;
    this.step = node.step as S;
    this.entrance = entrance;
    this.state = entrance.state;
    this.capped = node.onLoop || model.loops.has(node) ? this.logic.free(node, ODD) : NEVER;
    this.reach = this.logic.without(entrance.state.reach, this.capped);
  }

  read(path: Path): Cases {
    const { logic, state, model } = this;
    const { root, keys } = resolvePath(path, model.hiddenRoots);
    if (root === 'env') return model.env.read(keys);
    if (root !== 'stm') return descend(logic, root === 'previous' ? state.previous : model[root], keys);
    const [key, ...inside] = keys;
    return typeof key === 'string' ? descend(logic, entryOf(state, key).cases, inside) : anything(logic, this.node);
  }

  /** Something that the world settles, such as a reply. Another version of the step is given the same. */
  given<Made>(what: unknown, make: () => Made): Made {
    return this.logic.named(() => [this.step.id, this.step.type, what], make);
  }

  /** A free choice that is `given`. */
  chance(what: unknown, oddness?: Oddness): Formula {
    return this.given(what, () => this.logic.free(this.node, oddness));
  }

  /** The step's own failure, with an error that is `given`. */
  anyFailure(): Cases {
    return this.given('error', () => orFailure(this.logic, this.node, [], ALWAYS));
  }

  isRough({ root, keys: [key] }: Path): boolean {
    return root === 'stm' && (typeof key !== 'string' || entryOf(this.state, key).rough);
  }

  /** A write with an epoch of its own may win or lose against any other at a meeting. */
  write(key: string, value: Cases, when: Formula = ALWAYS, epoch: Epoch = this.state.epoch): void {
    const { state } = this;
    if (!state.stm.numbers.has(key)) return;
    const written = stamped(value, this.node.rank, epoch);
    const before = entryOf(state, key);
    const cases = when === ALWAYS ? written : either(this.logic, when, written, before.cases);
    const entry = { key, cases, rough: when !== ALWAYS && before.rough, only: { runs: this.reach, otherwise: before } };
    this.state = { ...state, stm: state.stm.with(key, entry) };
  }

  /** From here on, `previous` is this step's result. Gives the runs in which that is a failure. */
  setResult(result: Cases, { when = ALWAYS, toolFailed = NEVER } = {}): Formula {
    const { logic, state } = this;
    const failure = logic.and(
      when,
      whereTerm(logic, result, (term) => term.is === 'failure'),
    );
    this.failure = logic.or(this.failure, failure);
    const previous = when === ALWAYS ? result : either(logic, when, result, state.previous);
    this.state = {
      ...state,
      previous,
      failed: logic.or(failure, logic.and(when, toolFailed), logic.without(state.failed, when)),
    };
    return failure;
  }

  /** Takes note of the placeholders that are filled in now: all the owner's, or those of one field. */
  fillTemplates(when: Formula = ALWAYS, field?: Place[number], owner: Step | Connection = this.step): void {
    const { logic } = this;
    const attachedIn = attachmentsOf(this.step)[0]?.place[0];
    for (const { place, text } of templatesOf(owner)) {
      if (field !== undefined && place[0] !== field) continue;
      for (const placeholder of placeholdersOf(text).filter(({ optional }) => !optional)) {
        const path = placeholder.path && resolvePath(placeholder.path, this.model.hiddenRoots);
        const unwritten =
          path?.root === 'stm'
            ? whereTerm(logic, this.read({ root: 'stm', keys: path.keys.slice(0, 1) }), isUnwritten)
            : NEVER;
        const cases = casesOfPlaceholder(placeholder, this);
        const blank =
          place[0] === attachedIn
            ? whereNoFile(logic, cases)
            : whereTerm(logic, cases, (term) => !isSide(term) || isMissing(term));
        this.fills.push({
          at: owner.id,
          place,
          template: text,
          placeholder,
          unwritten: logic.and(when, unwritten),
          blank,
          error: path ? NEVER : whereTerm(logic, cases, (term) => !isSide(term)),
        });
      }
    }
  }

  send(link: Link, when: Formula): void {
    const always = this.logic.or(when, this.sent.get(link)?.when ?? NEVER);
    this.sent.set(link, { when: always, state: { ...this.state, reach: this.logic.and(this.reach, always) } });
  }
}

function isUnwritten(term: Term): boolean {
  return isMissing(term) && term !== CLEARED;
}
