import { type FlowShape, readingsOf } from '@signalbox/graph';

const NUMBER_OR_TEXT = /\d+(?:\.\d+)?|'([^']*)'/g;

/** The numbers that the flows' checks and formulas hold, with those beside them, and their texts. */
export function valuesNamedIn(shapes: FlowShape[]): (number | string)[][] {
  const sources = shapes.flatMap((shape) => readingsOf(shape.flow, shape).map(({ source }) => source));
  const found = [...JSON.stringify(sources).matchAll(NUMBER_OR_TEXT)];
  const numbers = found.flatMap(([number, text]) => (text === undefined ? [Number(number)] : []));
  const texts = found.flatMap(([, text]) => (text === undefined ? [] : [text, text.replace(/[()]/g, '')]));
  const plain = [0, ...numbers].flatMap((number) => [number, number + 1, number - 1, number * 2]);
  return [[...new Set([...plain, ...numbers.flatMap((number) => [number + 0.25, -number - 1])])], ['', ...texts]];
}
