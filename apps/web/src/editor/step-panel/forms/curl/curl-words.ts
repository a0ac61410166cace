import { split } from 'shlex';

/** What is wrong with a pasted line, in words for the person who pasted it. */
export class CurlError extends Error {}

export interface CurlWords {
  /** By their long names, in order. A flag's value is empty. */
  options: { name: string; value: string }[];
  urls: string[];
  /** More followed the command, such as a pipe or another. */
  goesOn: boolean;
}

const LONG_NAMES: Record<string, string> = {
  ...{ A: 'user-agent', b: 'cookie', c: 'cookie-jar', C: 'continue-at', d: 'data', D: 'dump-header', e: 'referer' },
  ...{ E: 'cert', f: 'fail', F: 'form', g: 'globoff', G: 'get', H: 'header', i: 'include', I: 'head', k: 'insecure' },
  ...{ J: 'remote-header-name', K: 'config', L: 'location', m: 'max-time', N: 'no-buffer', o: 'output', r: 'range' },
  ...{ O: 'remote-name', s: 'silent', S: 'show-error', T: 'upload-file', u: 'user', U: 'proxy-user', v: 'verbose' },
  ...{ w: 'write-out', x: 'proxy', X: 'request', z: 'time-cond', '#': 'progress-bar' },
};

const WITH_A_VALUE = new Set(
  `aws-sigv4 cacert capath cert cert-type ciphers config connect-timeout connect-to continue-at cookie cookie-jar data
  data-ascii data-binary data-raw data-urlencode dump-header form form-string header interface json key key-type
  limit-rate max-redirs max-time noproxy oauth2-bearer output pass proxy proxy-header proxy-user range referer request
  resolve retry retry-delay retry-max-time time-cond unix-socket upload-file url url-query user user-agent write-out`.split(
    /\s+/,
  ),
);

export function curlWordsOf(line: string): CurlWords {
  const words = shellWordsOf(line);
  const read: CurlWords = { options: [], urls: [], goesOn: false };
  const add = (name: string, attached: string): void => {
    const value = WITH_A_VALUE.has(name) ? attached || words.shift() : '';
    if (value === undefined) throw new CurlError(`The line ends where --${name} needs a value.`);
    if (name === 'url') read.urls.unshift(value);
    else read.options.push({ name, value });
  };
  for (let next = words.shift(); next !== undefined; next = words.shift()) {
    // A line whose breaks were lost has each backslash before a space.
    const word = next.trimStart();
    if (/^(\||&&|;|\d?>|#|curl$)/.test(word)) return { ...read, goesOn: !word.startsWith('#') && words.length > 0 };
    const [, long, attached = ''] = /^--([^=]+)(?:=(.*))?$/s.exec(word) ?? [];
    if (long) add(long, attached);
    else if (!/^-./.test(word)) read.urls.push(...(word ? [word] : []));
    for (let at = 1; !long && word.startsWith('-') && at < word.length; at++) {
      const name = LONG_NAMES[word.charAt(at)] ?? word.charAt(at);
      add(name, word.slice(at + 1));
      if (WITH_A_VALUE.has(name)) break;
    }
  }
  return read;
}

function shellWordsOf(pasted: string): string[] {
  const text = pasted.replace(/\r\n?/g, '\n');
  const start = /(?:^|\n)[^\n#]*?\bcurl(?:\.exe)?(?=\s)/i.exec(text);
  if (!start) throw new CurlError('This is not a cURL line. In a browser, choose Copy as cURL.');
  const rest = text.slice(start.index + start[0].length).trimEnd();
  if (/(^|\s)(-\w|--[\w-]+)\s+[“‘]|^\s*[“‘]/.test(rest)) {
    throw new CurlError(
      'The line has curly quotes, as a word processor writes them. Put straight ones in their place.',
    );
  }
  // Windows escapes with a caret, and writes a line break inside a value as two.
  const isForCmd = /^\s*(-\S+\s+)*\^"| \^\n/.test(rest);
  const line = isForCmd
    ? rest.replace(/\^(\n\n?|.)/g, (_, escaped: string) => (escaped === '\n' ? '' : escaped.charAt(0)))
    : rest.replace(/ \\[ \t]+\n| `\n(?=\s*-)/g, ' \\\n');
  try {
    return split(line.replace(/\s\\$/, ''));
  } catch {
    throw new CurlError('A quote is never closed. Is some of the line missing?');
  }
}
