import { type Condition, isRule, isValueCheck, membersOf, operatorOf, placeholdersOf } from '@signalbox/conditions';
import type { Flow } from '../document/flow.ts';
import { outputTemplatesOf } from '../edits/outputs.ts';
import { checksOf } from '../guarantees/claims.ts';
import { LIMITS, OVER_LIMIT } from '../limits.ts';
import { conditionsOf, templatesOf } from '../steps/facts.ts';

// Each of these names the limit that is passed, if one is. Parsing can take a hundred times the text's own size in
// memory, so text is measured first.

/** `wrapping` allows for the levels and values that a request puts around a flow. */
export function excessOfJson(text: string, wrapping = 0): string | undefined {
  let depth = -wrapping;
  let values = -wrapping;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') {
      for (at++; at < text.length && text[at] !== '"'; at++) if (text[at] === '\\') at++;
    } else if (character === ']' || character === '}') {
      depth--;
    } else if (character === ',' || character === '[' || character === '{') {
      if (character !== ',' && ++depth > LIMITS.nesting) return OVER_LIMIT.nesting;
      const isEmpty = text[at + 1] === ']' || text[at + 1] === '}';
      if (!isEmpty && ++values > LIMITS.values) return OVER_LIMIT.values;
    }
  }
  return undefined;
}

/** Only a parser can tell YAML's punctuation from that in a text, so this counts all that could begin a value. */
export function excessOfYaml(text: string): string | undefined {
  const beginsValue = /[,[{]|[-:?]\s|^\.\.\./gm;
  for (let values = 0; beginsValue.test(text); values++) if (values === LIMITS.values) return OVER_LIMIT.values;
  return undefined;
}

/** What an alias stands for is counted wherever it is used, as it will be when it is stored. */
export function excessOfData(data: object): string | undefined {
  let values = 0;
  let characters = 0;
  const measure = (parent: object, depth: number): string | undefined => {
    if (depth > LIMITS.nesting) return OVER_LIMIT.nesting;
    for (const key in parent) {
      const value: unknown = parent[key as keyof object];
      characters += (Array.isArray(parent) ? 0 : key.length) + (typeof value === 'string' ? value.length : 0);
      if (++values > LIMITS.values) return OVER_LIMIT.values;
      if (characters > LIMITS.fileBytes) return OVER_LIMIT.fileBytes;
      const excess = typeof value === 'object' && value !== null && measure(value, depth + 1);
      if (excess) return excess;
    }
    return undefined;
  };
  return measure(data, 1);
}

/** Each `{{` is taken for a placeholder, so that nothing is parsed to count them. */
export function excessOfFlow(flow: Flow): string | undefined {
  const { steps, connections = [] } = flow;
  let placeholders = 0;
  const templates = [...[...steps, ...connections].flatMap(templatesOf), ...outputTemplatesOf(flow)];
  for (const { text } of templates) {
    for (let at = text.indexOf('{{'); at >= 0; at = text.indexOf('{{', at + 2)) {
      if (++placeholders > LIMITS.placeholders) return OVER_LIMIT.placeholders;
    }
  }
  const sources = [...steps, ...connections].flatMap(conditionsOf).flatMap(({ condition }) => sourcesOf(condition));
  const guaranteed = (flow.guarantees ?? []).flatMap(checksOf).flatMap(({ check }) => sourcesOf(check));
  const formulas = templates.flatMap(({ text }) =>
    text.includes('{{=') ? placeholdersOf(text).map(({ formula }) => formula ?? '') : [],
  );
  const characters = [...sources, ...guaranteed, ...formulas].reduce((sum, source) => sum + source.length, 0);
  return characters > LIMITS.expressionCharacters ? OVER_LIMIT.expressionCharacters : undefined;
}

/** The texts that a condition has compiled: its expression, or its rules' patterns and formulas. */
function sourcesOf(condition: Condition | undefined): string[] {
  if (!condition || !isValueCheck(condition)) return [];
  if ('expression' in condition) return [condition.expression];
  return membersOf(condition.rules).flatMap(({ member }) => {
    if (isRule(member) && member.formula) return [member.formula];
    const isPattern = isRule(member) && operatorOf(member.op)?.value === 'pattern';
    return isPattern && typeof member.value === 'string' ? [member.value] : [];
  });
}
