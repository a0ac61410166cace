/** The line of the first comment in what is meant as JSON. YAML would read one as part of the key that follows it. */
export function lineOfJsonComment(source: string): number | undefined {
  if (!/^\s*(\/[/*]|\{\s*["/])/.test(source)) return undefined;
  let line = 1;
  for (let at = 0; at < source.length; at++) {
    const character = source[at];
    if (character === '\n') line++;
    else if (character === '"' || character === "'") {
      for (at++; at < source.length && source[at] !== character; at++) if (source[at] === '\\') at++;
    } else if (character === '/' && /^\/[/*]$/.test(source.slice(at, at + 2)) && source[at - 1] !== ':') return line;
  }
  return undefined;
}
