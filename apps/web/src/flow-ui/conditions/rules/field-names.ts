import { parsePath, printPath } from '@signalbox/conditions';

export const REQUEST_FIELDS = new Map([
  ['input.tool', 'Tool name'],
  ['input.server', 'MCP server'],
  ['input.agent.slug', 'Agent slug'],
  ['input.agent.name', 'Agent name'],
  ['input.action.flow', 'Action’s flow'],
  ['input.action.step', 'Action’s step'],
]);

const INPUT = 'input.';
const ARGUMENTS = 'input.args.';

/**
 * In a policy, `tool`, `server` and `agent.…` are the request's own, as on the cards. Whatever else is no whole path is
 * one of the tool's arguments, and `args.tool` is the argument of that name.
 */
export function readRequestField(typed: string): string {
  const text = typed.trim();
  const named = [...REQUEST_FIELDS].find(([field, name]) =>
    [name.toLowerCase(), field.slice(INPUT.length)].includes(text.toLowerCase().replace("'", '’')),
  );
  if (named) return named[0];
  // No webhook starts a policy, so `request` is an argument's name like any other. So is `env` with no name after it.
  if (text === '' || (text !== 'env' && (parsePath(text)?.root ?? 'request') !== 'request')) return text;
  const own = /^(agent($|[.[])|args($|\[))/.test(text) && parsePath(INPUT + text);
  if (own) return printPath(own);
  const argument = text.replace(/^args\./, '');
  return printPath(parsePath(ARGUMENTS + argument) ?? { root: 'input', keys: ['args', ...argument.split('.')] });
}

export function showRequestField(field: string): string {
  const spellings = [REQUEST_FIELDS.get(field), field.slice(ARGUMENTS.length), field.slice(INPUT.length)];
  return spellings.find((text) => text && readRequestField(text) === field) ?? field;
}

/** Only the request of an Action step has these. */
export function isOfAction(field: string): boolean {
  return field.startsWith('input.action.');
}
