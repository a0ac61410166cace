const ESCAPES: Record<string, string> = { '\\': '\\', "'": "'", '"': '"', n: '\n', r: '\r', t: '\t' };

/** The quoted text that opens at `start`. With no closing quote it runs to the end. */
export function scanQuoted(source: string, start: number): { value: string; end: number; closed: boolean } {
  let at = start + 1;
  while (at < source.length && source[at] !== source[start]) at += source[at] === '\\' ? 2 : 1;
  const value = source
    .slice(start + 1, at)
    .replace(/\\(?:u([\da-fA-F]{4})|([\\'"nrt]))/g, (_, code?: string, letter = '') =>
      code ? String.fromCharCode(Number.parseInt(code, 16)) : (ESCAPES[letter] ?? ''),
    );
  return { value, end: Math.min(at + 1, source.length), closed: at < source.length };
}

export function quote(text: string): string {
  // A backslash is doubled only where it would start an escape, so that '\d' stays readable.
  const escaped = text.replace(/\\(?=[\\'"nrtu\p{Cc}\p{Cs}]|$)|['\p{Cc}\p{Cs}]/gu, (character) => {
    const letter = Object.keys(ESCAPES).find((key) => ESCAPES[key] === character);
    return `\\${letter ?? `u${character.charCodeAt(0).toString(16).padStart(4, '0')}`}`;
  });
  return `'${escaped}'`;
}
