import { LOG_LIMITS } from './job.ts';

/**
 * Runs inside the interpreter before the step's code. It gives that code a `console` and a seeded `Math.random`
 * (mulberry32), and gives the host two functions: one that calls `main`, and one that describes what was thrown.
 * All text leaves as JSON, which keeps characters that a C string would lose.
 */
export const PRELUDE = `(write, takeSeed) => {
  const { parse, stringify } = JSON;
  const show = (value) => {
    if (typeof value !== 'object' || value === null || value instanceof Error) return String(value);
    try { return stringify(value instanceof Map || value instanceof Set ? [...value] : value); } catch { return String(value); }
  };
  const cut = (text) => text.length > ${LOG_LIMITS.characters} ? text.slice(0, ${LOG_LIMITS.characters}) + '…' : text;
  let isHeard = true;
  const log = (...values) => { isHeard &&= write(stringify(cut(values.map(show).join(' ')))); };
  globalThis.console = { log, info: log, warn: log, error: log, debug: log };
  let seed;
  Math.random = () => {
    let bits = seed = ((seed ?? takeSeed()) + 0x6d2b79f5) | 0;
    bits = Math.imul(bits ^ (bits >>> 15), bits | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  };
  const kept = (key, value) => {
    const lost = typeof value === 'number' ? !isFinite(value) && value
      : (value instanceof Map || value instanceof Set || value instanceof Promise) && 'a ' + value[Symbol.toStringTag];
    if (lost === false) return value;
    throw 'The result holds ' + lost + (key && ' at "' + key + '"') + ', which JSON cannot';
  };
  const finish = (result) => stringify(result, kept) ?? 'null';
  return [
    (inputs) => {
      if (typeof main !== 'function') throw 'The code must define a function main(inputs)';
      const result = main(parse(inputs));
      return result instanceof Promise ? result.then(finish) : finish(result);
    },
    (thrown) => stringify([cut(show(thrown)), cut(String(thrown?.stack ?? ''))]),
  ];
}`;
