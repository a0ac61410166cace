import { parsePath, printPath } from '@signalbox/conditions';

export const REQUEST_FIELDS = new Map([
  ['input.tool', 'Tool name'],
  ['input.server', 'MCP server'],
  ['input.agent.slug', 'Agent slug'],
  ['input.agent.name', 'Agent name'],
]);

const ARGUMENTS = 'input.args.';

/** In a policy, what is neither a whole path nor the name of a request's field is one of the tool's arguments. */
export function readRequestField(typed: string): string {
  const text = typed.trim();
  const named = [...REQUEST_FIELDS].find(([, name]) => name.toLowerCase() === text.toLowerCase());
  if (named) return named[0];
  if (text === '' || parsePath(text)) return text;
  const argument = text.replace(/^args\./, '');
  return printPath(parsePath(ARGUMENTS + argument) ?? { root: 'input', keys: ['args', ...argument.split('.')] });
}

export function showRequestField(field: string): string {
  const short = REQUEST_FIELDS.get(field) ?? field.slice(ARGUMENTS.length);
  return readRequestField(short) === field ? short : field;
}
