import type { DifyNode } from './dsl.ts';
import type { DifyGraph } from './graph.ts';
import type { NodeContext } from './node-context.ts';

/** Where the Answer nodes of a level put their words, which a Prompt says once all have run. */
export interface Answers {
  /** Each adds its words to this key. */
  key: string;
  /** But where two may run side by side, each has a key of its own. These are added at the level's end, in order. */
  apart?: string[];
}

export function answersIn(graph: DifyGraph, container: DifyNode | undefined, key: string): Answers {
  const speakers = graph.inOrder(container).filter((node) => graph.isReached(node) && speaks(graph, node));
  return { key, apart: graph.mayRunTogether(speakers) ? [] : undefined };
}

export function speaks(graph: DifyGraph, node: DifyNode): boolean {
  return [node, ...graph.inside(node)].some(({ data }) => data.type === 'answer');
}

/** The key that this Answer, or the Answers in this body, add to. */
export function answerKeyOf({ id, level: { answers, resets }, app }: NodeContext): string {
  if (answers && !answers.apart) return answers.key;
  const key = app.draft.idFor(`${id} text`);
  answers?.apart?.push(key);
  if (resets) resets[key] = '';
  return key;
}

export function wordsIn(keys: string[]): string {
  return keys.map((key) => `{{${key}?}}`).join('');
}
