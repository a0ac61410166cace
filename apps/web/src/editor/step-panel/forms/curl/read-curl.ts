import { type Json, type JsonObject, parseJson } from '@signalbox/conditions';
import { asText, bodyOf, dataOf, FORM, fieldsIn, fileFrom, partsOf } from './curl-body.ts';
import { Secrets, type SignIn } from './curl-secrets.ts';
import { CurlError, type CurlWords, curlWordsOf } from './curl-words.ts';

export interface PastedRequest {
  /** The HTTP tool's arguments, with no secret in them. */
  args: JsonObject;
  host?: string;
  signIn?: SignIn;
  /** Where the step will differ from the line. */
  notes: string[];
}

type Options = CurlWords['options'];

const METHODS = ['GET', 'POST', 'PUT', 'PATCH', 'DELETE', 'HEAD'];
const DATA = /^(data(-ascii|-binary|-raw|-urlencode)?|json)$/;
const AS_HEADERS: Record<string, string> = {
  'user-agent': 'User-Agent',
  referer: 'Referer',
  cookie: 'Cookie',
  range: 'Range',
};
const HEEDED =
  /^(request|header|form|form-string|get|head|user|oauth2-bearer|url-query|max-time|upload-file|output|remote-name|globoff)$/;
/** They change what cURL prints, or ask for what the tool does anyway. */
const HARMLESS =
  /^(silent|show-error|verbose|include|location|compressed|fail(-with-body)?|basic|no-buffer|(no-)?progress-(bar|meter)|write-out|dump-header|remote-header-name|http[\d.]+)$/;
const OF_THE_BROWSER =
  /^(sec-.*|priority|te|dnt|host|connection|content-length|accept-encoding|upgrade-insecure-requests)$/i;
/** Sent with every run, these would have the server answer as if it had seen the request before. */
const FOR_ONE_REQUEST = /^(if-none-match|if-modified-since|(x-)?idempotency-key)$/i;

/** Throws a `CurlError`. */
export function readCurl(line: string): PastedRequest {
  const { options, urls, goesOn } = curlWordsOf(line);
  const [secrets, notes] = [new Secrets(), [] as string[]];
  const all = (name: RegExp): Options => options.filter((one) => name.test(one.name));
  const last = (name: string): string | undefined => options.findLast((one) => one.name === name)?.value;
  const has = (name: string): boolean => last(name) !== undefined;

  const [address = '', ownQuery] = addressOf(urls, has('globoff'), secrets)
    .replace(/#.*/s, '')
    .split(/\?(.*)/s);
  const headers = headersOf(options, secrets, notes);
  const inQuery = [...(has('get') ? all(DATA) : []), ...all(/^url-query$/)].map(dataOf);
  const queryText = secrets.takeKeyFrom([ownQuery, ...inQuery].filter(Boolean).join('&'));
  const query = queryText ? fieldsIn(queryText, secrets) : undefined;
  const url = secrets.text(query || !queryText ? address : `${address}?${queryText}`, 'the URL');

  const body = has('get') ? undefined : contentOf(options, headers, secrets, notes);
  const usual = has('head') ? 'HEAD' : has('upload-file') ? 'PUT' : body === undefined ? 'GET' : 'POST';
  const method = last('request')?.toUpperCase() ?? usual;
  if (!METHODS.includes(method)) throw new CurlError(`The HTTP tool can't send the method ${method}.`);
  if (body && /^(GET|HEAD)$/.test(method))
    notes.push(`A ${method} request can't have a body here. Use POST, or remove it.`);
  const timeout = Math.min(Number(last('max-time')), 300);
  const savesFile = has('remote-name') || !/^(-|\/dev\/null|nul)$/i.test(last('output') ?? '-');
  const args = {
    method,
    url: asText(url),
    ...(query && { query }),
    ...(headers.size > 0 && { headers: Object.fromEntries(headers.values()) }),
    ...(body !== undefined && body !== '' && { body }),
    ...(savesFile && { replyAs: 'file' }),
    ...(timeout > 0 && { timeout }),
  };

  const unknown = options
    .map(({ name }) => name)
    .filter((name) => !Object.hasOwn(AS_HEADERS, name) && ![DATA, HEEDED, HARMLESS].some((known) => known.test(name)));
  const [signIn, ...others] = secrets.signIns;
  const note = (words: string, names: Iterable<string>): void => {
    const list = [...new Set(names)].join(', ');
    if (list) notes.push(`${words}: ${list}.`);
  };
  note(
    'Options that the step doesn’t have',
    unknown.map((name) => (name.length > 1 ? `--${name}` : `-${name}`)),
  );
  note('Left blank, as a flow must hold no secret', secrets.blanked);
  note(
    'Left out, as a request has one credential',
    others.map(({ kind, label }) => (kind === 'header' ? label : 'Authorization')),
  );
  note(
    'Shell variables, which stay as text',
    JSON.stringify(args)
      .match(/\$\{?[A-Z][A-Z\d_]{2,}\}?/g)
      ?.map((one) => one.replace(/[{}]/g, '')) ?? [],
  );
  if (goesOn || urls.length > 1) notes.push('Only the first request was read, and not the rest of the line.');
  return { args, host: URL.canParse(url) ? new URL(url).host : undefined, signIn, notes };
}

function addressOf(urls: string[], isLiteral: boolean, secrets: Secrets): string {
  // The value of an option that isn't known here may come before the URL.
  const given = urls.find((one) => /^https?:\/\//i.test(one)) ?? urls[0];
  if (!given) throw new CurlError('The line has no URL.');
  if (/^(?!https?:)[a-z]+:\/\//i.test(given)) throw new CurlError('The URL must start with https:// or http://.');
  // Browsers escape brackets and braces, which cURL would take for a range of URLs.
  const url = isLiteral ? given : given.replace(/\\([[\]{}])/g, '$1');
  const whole = /^(https?:\/\/|\{\{|\$)/i.test(url) ? url : `http://${url}`;
  return whole.replace(/(?<=^https?:\/\/)([^/?#]*)@/i, (_, pair: string) => {
    secrets.takeUser(new URLSearchParams(`_=${pair.replace(/[+&]/g, encodeURIComponent)}`).get('_') ?? '');
    return '';
  });
}

/** By name in lower case. */
function headersOf(options: Options, secrets: Secrets, notes: string[]): Map<string, [name: string, value: string]> {
  const headers = new Map<string, [string, string]>();
  for (const { name: option, value: given } of options) {
    if (option === 'user') secrets.takeUser(given);
    if (option === 'oauth2-bearer') secrets.takesHeader('Authorization', `Bearer ${given}`);
    if (option !== 'header' && !Object.hasOwn(AS_HEADERS, option)) continue;
    const written =
      option === 'header' ? given : `${AS_HEADERS[option]}: ${option === 'range' ? 'bytes=' : ''}${given}`;
    const [, name, mark, value = ''] = /^\s*([^\s:;]+)\s*([:;])\s*(.*?)\s*$/s.exec(written) ?? [];
    if (!name) notes.push('A header with no name was left out.');
    // To cURL, "Name:" removes a header, and "Name;" sends it empty.
    if (!name || (mark === ':' && value === '') || OF_THE_BROWSER.test(name)) continue;
    if (FOR_ONE_REQUEST.test(name)) notes.push(`${name} was left out, as it belongs to one request.`);
    else if (!secrets.takesHeader(name, value)) {
      const values = [headers.get(name.toLowerCase())?.[1], asText(secrets.text(value, name))];
      headers.set(name.toLowerCase(), [name, values.filter(Boolean).join(', ')]);
    }
  }
  return headers;
}

/** Adds the type that cURL would. */
function contentOf(
  options: Options,
  headers: Map<string, [string, string]>,
  secrets: Secrets,
  notes: string[],
): Json | undefined {
  const parts = options.filter(({ name }) => name.startsWith('form'));
  if (parts.length > 0) {
    headers.set('content-type', ['Content-Type', 'multipart/form-data']);
    return partsOf(parts, secrets, notes);
  }
  const data = options.filter(({ name }) => DATA.test(name) || name === 'upload-file');
  if (data.length === 0) return undefined;
  const file = data.find(({ name, value }) => name === 'upload-file' || (name !== 'data-raw' && value.startsWith('@')));
  if (file) return fileFrom(file.value.replace(/^@/, ''), 'file', notes);
  if (data.some(({ name, value }) => name === 'data-urlencode' && /^[^=]*@/.test(value))) {
    throw new CurlError('A field is read from a file by --data-urlencode. Write its value in the line.');
  }
  const isJson = data.some(({ name }) => name === 'json');
  const text = data.map(dataOf).join(isJson ? '' : '&');
  // cURL calls even JSON a form, unless it is told. The manuals that leave it so are of servers that don't look.
  const type =
    headers.get('content-type')?.[1] ?? (isJson || parseJson(text) instanceof Object ? 'application/json' : FORM);
  if (!headers.has('content-type') && text !== '') headers.set('content-type', ['Content-Type', type]);
  if (isJson && !headers.has('accept')) headers.set('accept', ['Accept', 'application/json']);
  return bodyOf(text, type.toLowerCase(), secrets);
}
