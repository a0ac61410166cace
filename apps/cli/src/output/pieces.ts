const CHUNK_CHARACTERS = 65_536;

/** Prints text of any length, no faster than it is read, and ends the line. */
export async function printPieces(pieces: Iterable<string>): Promise<void> {
  // A reader such as `head` may leave early. The rest is still worked through, for the exit status.
  process.stdout.on('error', (error) => {
    if (error.code !== 'EPIPE') throw error;
  });
  let chunk = '';
  for (const piece of pieces) {
    chunk += piece;
    if (chunk.length < CHUNK_CHARACTERS) continue;
    await new Promise((written) => process.stdout.write(chunk, written));
    chunk = '';
  }
  console.log(chunk);
}

/** Indented JSON, in which a generator is a list whose items are made one at a time. */
export function* jsonPieces(value: unknown, indent = '\n'): Generator<string> {
  if (!holdsGenerator(value)) {
    yield JSON.stringify(value, null, 2).replaceAll('\n', indent);
    return;
  }
  const isList = Symbol.iterator in value;
  const inner = `${indent}  `;
  let count = 0;
  yield isList ? '[' : '{';
  for (const member of isList ? (value as Iterable<unknown>) : Object.keys(value)) {
    yield `${count++ > 0 ? ',' : ''}${inner}${isList ? '' : `${JSON.stringify(member)}: `}`;
    yield* jsonPieces(isList ? member : value[member as keyof object], inner);
  }
  yield `${count > 0 ? indent : ''}${isList ? ']' : '}'}`;
}

function holdsGenerator(value: unknown): value is object {
  if (typeof value !== 'object' || value === null) return false;
  return (Symbol.iterator in value && !Array.isArray(value)) || Object.values(value).some(holdsGenerator);
}
