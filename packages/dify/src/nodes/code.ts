import { z } from 'zod';
import { namedSelectors, optionalText } from '../dsl.ts';
import { plainJinja } from '../jinja.ts';
import type { Converter } from '../node-context.ts';
import { holdsRemovedSecret } from '../secrets.ts';
import { stm, typeNamed } from '../values.ts';
import { argumentsOf, declaring, jinjaPlaceholder, placeholder } from './placeholders.ts';

const codeSchema = z.object({
  code: optionalText,
  code_language: optionalText,
  variables: namedSelectors,
  // With no outputs Dify writes a list.
  outputs: z
    .union([z.record(z.string(), z.object({ type: optionalText })), z.tuple([]).transform(() => ({}))])
    .default({}),
});

/** What Dify's Node.js has, and the sandbox here lacks. */
const NODE_ONLY =
  /(?<![\w$.])(?:(?:require|fetch|setTimeout|setInterval|atob|btoa|structuredClone|import)(?=\s*\()|(?:Buffer|process|Intl|crypto)(?=\.\w)|(?<=new )(?:URL|URLSearchParams|TextEncoder|TextDecoder)\b)/;

export const code: Converter = (node) => {
  const { code: source, code_language, variables, outputs: declared } = node.settings(codeSchema);
  const types = Object.entries(declared).map(([name, { type }]): [string, string] => [name, typeNamed(type)]);
  // Dify lets code give None for any output.
  const { fields, outputs } = declaring(node.id, types, 'null');
  const wiring = { inputs: argumentsOf(variables, node), fields };
  const isPython = code_language !== 'javascript';
  const reason = isPython ? 'It is Python, and only JavaScript runs here.' : obstacleIn(source);
  const step = reason
    ? placeholder(node, { reason, language: isPython ? 'python' : 'node', source, ...wiring })
    : ({ type: 'code', language: 'javascript', code: source, ...wiring } as const);
  if (!reason && /\.toLocale\w+\(|\.localeCompare\(/.test(source))
    node.differs('Its code runs without locales or time zones.');
  return { ...node.becomes(step, outputs), resultOf: (defaults) => defaults };
};

function obstacleIn(javascript: string): string | undefined {
  const [name] = NODE_ONLY.exec(javascript) ?? [];
  if (name) return `Its JavaScript uses ${name}, which the sandbox here doesn't have.`;
  return holdsRemovedSecret(javascript) ? 'Its JavaScript needs a secret, which a flow must not hold.' : undefined;
}

export const templateTransform: Converter = (node) => {
  const { template, variables } = node.settings(z.object({ template: optionalText, variables: namedSelectors }));
  const { id } = node;
  const plain = plainJinja(template, variables, node);
  return plain === undefined
    ? node.becomes(jinjaPlaceholder(template, variables, node), {
        output: { formula: stm(id, 'output'), type: 'string' },
      })
    : node.becomes({ type: 'set', values: { [id]: plain } }, { output: { formula: stm(id), type: 'string' } });
};
