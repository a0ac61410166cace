import { converses, definitionOf, speaks } from '../steps/facts.ts';
import { isRequestTrigger } from '../steps/triggers.ts';
import { isForward, type Link, type StepNode, sourcesOf, targetsOf } from './links.ts';
import type { FlowShape } from './shape.ts';
import { StepSet } from './step-set.ts';
import { cyclicGroups } from './walk.ts';

/** A conversation goes one way: of connections that pass together and lead to different speakers, one is taken. */
export class OneWay {
  private readonly nodes: StepNode[];
  private readonly afterPrompt: Set<StepNode>;
  private speakers?: Map<StepNode, StepSet>;

  constructor({ nodes, starts }: FlowShape) {
    // A policy speaks to nobody, and every one of its branches has a say in the outcome.
    const isPolicy = starts.some(({ step }) => isRequestTrigger(step));
    this.nodes = nodes;
    this.afterPrompt = new Set(isPolicy ? [] : nodes.filter((node) => node.reachable && converses(node.step)));
    for (const node of this.afterPrompt) for (const next of targetsOf(node, isForward)) this.afterPrompt.add(next);
  }

  /** The step's connections that may have to give way to each other, strongest first. */
  contestedAt(node: StepNode): Link[] {
    const { leaves } = definitionOf(node.step);
    if (!this.afterPrompt.has(node) || (leaves !== 'all' && leaves !== 'exit') || node.outgoing.length < 2) return [];
    const spoken = node.outgoing.filter((link) => link.kind === 'connection' && this.speakersAfter(link));
    const exitOf = (link: Link): unknown => leaves === 'exit' && link.connection?.exit;
    return [...new Set(spoken.map(exitOf))].flatMap((exit) => {
      const together = spoken.filter((link) => exitOf(link) === exit);
      const [first, ...others] = together.flatMap((link) => this.speakersAfter(link) ?? []);
      return others.every((each) => first?.equals(each)) ? [] : together.sort((a, b) => tierOf(a) - tierOf(b));
    });
  }

  /** Whether `weaker` is left untaken once `stronger` is taken. Branches that can meet before anything is said both run. */
  silences(stronger: Link, weaker: Link): boolean {
    const [ones, others] = [this.speakersAfter(stronger), this.speakersAfter(weaker)];
    const isByExit = definitionOf(weaker.from.step).leaves === 'exit';
    if (!ones || !others || (isByExit && stronger.connection?.exit !== weaker.connection?.exit)) return false;
    // A connection straight to a speaker has no work to bring to a meeting.
    return speaks(weaker.to.step) ? !ones.equals(others) : !ones.overlaps(others);
  }

  /** The steps that may be the first to speak along the link. Nothing for a branch that never speaks. */
  private speakersAfter({ to }: Link): StepSet | undefined {
    this.speakers ??= firstSpeakersOf(this.nodes);
    return this.speakers.get(to);
  }
}

/** Always, then value checks and questions, then Tool results. */
function tierOf({ connection }: Link): number {
  if (!connection?.when) return 0;
  return 'result' in connection.when ? 2 : 1;
}

function firstSpeakersOf(nodes: StepNode[]): Map<StepNode, StepSet> {
  const isSilent = (link: Link): boolean => isForward(link) && !speaks(link.from.step);
  const targets = (node: StepNode): StepNode[] => targetsOf(node, isSilent);
  const sets = new Map<StepNode, StepSet>();
  for (const group of cyclicGroups(nodes, targets, (node) => sourcesOf(node, isSilent)).reverse()) {
    const own = group.filter(({ step }) => speaks(step));
    const beyond = group.flatMap(targets).flatMap((target) => sets.get(target) ?? []);
    if (own.length + beyond.length === 0) continue;
    const set = new StepSet(nodes.length);
    for (const { index } of own) set.add(index);
    for (const each of beyond) set.addAll(each);
    for (const node of group) sets.set(node, set);
  }
  return sets;
}
