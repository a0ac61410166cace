import { isObject, type Json, type JsonObject } from '@signalbox/conditions';
import { isSecretName, KNOWN_SECRETS, SECRET_PATHS } from '@signalbox/engine';
import { hasReferences } from './texts.ts';

export const SECRET_REMOVED = '[secret]';

/** Where a program reads the text, so that any value under a secret's name is one. In prose it must also look like one. */
const TECHNICAL = /^(code|url|headers|params|body|tool_parameters|tool_configurations|settings|environment_variables)$/;
/** These hold the app together, and no secret. */
const STRUCTURAL = /(^|_)(id|type|selector|variable|operator|operation|mode)$|^(source|target|sourceHandle|parentId)$/;
/** Their keys are the names of fields, under which is only a description. */
const DESCRIPTIONS = /^(outputs|properties|output_schema)$/;
/** A shorter secret is taken out only where it is declared, as it could be a part of any word. */
const SHORTEST_SOUGHT = 6;

const QUOTE = String.raw`\\?["'\x60]`;
/** A name, and then its value: in code or JSON, on a line of headers, and in a query or a form. */
const NAMED_VALUES = [
  new RegExp(
    String.raw`(?<![\w.-])(?<before>(?<name>[\w.-]{1,60})(?:${QUOTE})?\]?(?:: ?str)?[ \t]{0,40}[:=,][ \t]{0,40}(?<quote>${QUOTE})(?:(?:Bearer|Basic|Token) )?)(?<value>(?:(?!\k<quote>)[^\s\\])+)(?=\k<quote>)`,
    'g',
  ),
  /(?<before>(?:^|[?&])(?<name>[\w.%[\]-]{1,60})=)(?<value>[^&\s"'`]+)/g,
];
const HEADER_LINE = /^(?<before>[ \t]*(?<name>[\w.-]{1,60})[ \t]*:[ \t]*(?:(?:Bearer|Basic|Token) )?)(?<value>\S.*)/gim;
const BEARER = /(?<=\bBearer )(?=[\w.~+/=-]{0,40}\d)[\w.~+/=-]{8,}/g;
const URL_PASSWORD = /(?<=:\/\/[^\s/:@]{0,100}:)[^\s/@{}]+(?=@)/g;
/** Dify's own keys, and the addresses of chat robots and hosted MCP servers. */
const MORE_SECRETS =
  /\b(?:app|dataset)-(?=\w{0,23}[A-Z\d])[A-Za-z\d]{24}\b|\bAKIA[A-Z\d]{16}\b|(?<=\/bot\/v2\/hook\/)[\w-]+|(?<=\/\/[\w.-]{0,60}mcp[\w.-]{0,60}\/(?:[\w-]{1,20}\/){0,3})(?=[a-z_-]{0,40}\d)[\w-]{12,}|-----BEGIN [A-Z ]*PRIVATE KEY-----[^-]+-----END [A-Z ]*PRIVATE KEY-----/g;

const MAY_BE_SECRET = /(key|key_?id|token|secret|session_?id|cookie|passw(or)?d|^ak|^sk|^pass)[_\d]*$/i;

function looksRandom(value: string): boolean {
  return /^[!-~]{8,}$/.test(value) && !/^https?:/.test(value) && /\d/.test(value) && /[a-z]/i.test(value);
}

/** `key` is many services' word for their secret, and many programs' for a field's name. */
function isSecret(name: string, value: string, isTechnical: boolean): boolean {
  if (value === '' || hasReferences(value) || /^\$?\{.*\}$/.test(value) || value === SECRET_REMOVED) return false;
  if (isSecretName(name)) return isTechnical || looksRandom(value);
  return MAY_BE_SECRET.test(name) && value.length >= 16 && looksRandom(value);
}

/**
 * The app with its secrets taken out, before anything else reads it. They are known by their declared types, their names
 * and their looks, and each is then also taken out of wherever else it was pasted.
 */
export function withoutSecrets(app: Json): Json {
  const found = new Set<string>();
  const remove = (value: string): string => {
    found.add(value);
    // The key of `Bearer key`, or the password of `user:password`, may be pasted alone.
    const bare = value.replace(/^[^ :]*[ :]/, '');
    if (looksRandom(bare)) found.add(bare);
    return SECRET_REMOVED;
  };
  /** A plain word after a secret's name, as in `token = "none"`, stays wherever else it stands. */
  const removeGuessed = (value: string): string => (looksRandom(value) ? remove(value) : SECRET_REMOVED);

  const cleanText = (text: string, key: string, isTechnical: boolean): string => {
    const patterns = key === 'headers' || key === 'params' ? [HEADER_LINE, ...NAMED_VALUES] : NAMED_VALUES;
    const byName = patterns.reduce(
      (rest, pattern) =>
        rest.replace(pattern, (whole, ...found) => {
          const { before, name, value } = found.at(-1);
          // After a comma it may as well be the next item of a list.
          const isSure = isTechnical && !/,\s*\\?["'`]$/.test(before);
          return isSecret(name, value, isSure) ? before + removeGuessed(value) : whole;
        }),
      text,
    );
    return [KNOWN_SECRETS, SECRET_PATHS, MORE_SECRETS, BEARER, URL_PASSWORD].reduce(
      (rest, pattern) => rest.replace(pattern, removeGuessed),
      byName,
    );
  };

  const clean = (data: Json, key: string, name: string, isTechnical: boolean): Json => {
    if (typeof data === 'number' && isTechnical && isSecretName(name)) return remove(String(data));
    if (typeof data === 'string') {
      return isSecret(name, data, isTechnical || key === 'api_key')
        ? removeGuessed(data)
        : cleanText(data, key, isTechnical);
    }
    if (Array.isArray(data)) return data.map((item) => clean(item, key, '', isTechnical));
    if (!isObject(data)) return data;
    const declared = declaredSecretsOf(data);
    const member = (inner: string, value: Json): Json => {
      if (isStructural(inner)) return value;
      if (declared.has(inner)) return mapTexts(value, (text) => (text && !hasReferences(text) ? remove(text) : text));
      // A value goes by the name beside it, or else by the key that it is wrapped under.
      const label = /^(value|default)$/.test(inner) ? String(data.name ?? data.variable ?? data.key ?? name) : inner;
      const isName = inner === 'key' && 'value' in data;
      return clean(value, inner, DESCRIPTIONS.test(key) || isName ? '' : label, isTechnical || TECHNICAL.test(inner));
    };
    const secretInputs = secretInputsOf(data);
    return mapMembers(data, (inner, value) =>
      isObject(value) && secretInputs.length > 0
        ? mapMembers(member(inner, value) as JsonObject, (each, held) =>
            secretInputs.includes(each) ? SECRET_REMOVED : held,
          )
        : member(inner, value),
    );
  };

  const cleaned = clean(app, '', '', false);
  const sought = [...found].filter(({ length }) => length >= SHORTEST_SOUGHT).sort((a, b) => b.length - a.length);
  if (sought.length === 0) return cleaned;
  const escaped = sought.map((secret) => secret.replace(/[^\w]/g, '\\$&'));
  const anywhere = new RegExp(String.raw`(\{\{#[\w.]+#\}\})|${escaped.join('|')}`, 'g');
  return mapTexts(cleaned, (text) => text.replace(anywhere, (_, reference) => reference ?? SECRET_REMOVED));
}

export function holdsRemovedSecret(data: Json): boolean {
  return JSON.stringify(data).includes(SECRET_REMOVED);
}

function isStructural(key: string): boolean {
  return STRUCTURAL.test(key) && !/(key|app|session)_id$/.test(key);
}

/** The members of this object that Dify itself knows to be secret. */
function declaredSecretsOf(data: JsonObject): Set<string> {
  const isAuthorization = ['bearer', 'basic', 'custom'].includes(String(data.type));
  return new Set([
    'credentials',
    ...(data.value_type === 'secret' ? ['value'] : []),
    ...(isAuthorization ? ['api_key'] : []),
  ]);
}

/** The parameters that a tool's own schema marks as secret. */
function secretInputsOf({ paramSchemas, schemas }: JsonObject): string[] {
  return [paramSchemas, schemas]
    .flat()
    .flatMap((schema) => (isObject(schema) && schema.type === 'secret-input' ? [String(schema.name)] : []));
}

function mapMembers(data: JsonObject, change: (key: string, value: Json) => Json): JsonObject {
  return Object.fromEntries(Object.entries(data).map(([key, value]) => [key, change(key, value)]));
}

function mapTexts(data: Json, change: (text: string) => string): Json {
  if (typeof data === 'string') return change(data);
  if (Array.isArray(data)) return data.map((item) => mapTexts(item, change));
  return isObject(data)
    ? mapMembers(data, (key, value) => (isStructural(key) ? value : mapTexts(value, change)))
    : data;
}
