import { isPastSafeRange, longNumberAsText } from '@signalbox/conditions';
import { CORE_SCHEMA, DUMP_SCHEMA, floatCoreTag, intCoreTag, mergeTag, type ScalarTagDefinition } from 'js-yaml';

/** Long numbers become text, as they do in JSON. */
export const READING_SCHEMA = CORE_SCHEMA.withTags(mergeTag, keepingDigits(intCoreTag), keepingDigits(floatCoreTag));

function keepingDigits(tag: ScalarTagDefinition): ScalarTagDefinition {
  return {
    ...tag,
    resolve(source, ...rest) {
      const value = tag.resolve(source, ...rest);
      return typeof value === 'number' ? (longNumberAsText(source) ?? value) : value;
    },
  };
}

/** A number such as 1e18 is written with its exponent, as its digits would be read back as text. */
export const WRITING_SCHEMA = DUMP_SCHEMA.withTags(
  DUMP_SCHEMA.tags.flatMap((tag) => (tag.nodeKind === 'scalar' ? [withExponents(tag)] : [])),
);

function withExponents(tag: ScalarTagDefinition): ScalarTagDefinition {
  const isLarge = (value: unknown): value is number => Number.isInteger(value) && isPastSafeRange(value as number);
  const isFloat = tag.tagName === floatCoreTag.tagName;
  return {
    ...tag,
    identify: (value) => (isLarge(value) ? isFloat : tag.identify(value)),
    represent: (value) => (isLarge(value) ? value.toExponential().replace(/^(-?\d)e/, '$1.0e') : tag.represent(value)),
  };
}
