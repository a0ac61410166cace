const PROPERTY_WORDS = new Map(Object.entries({ required: '“required” for', fields: 'the fields of' }));

/** Such as `the type of the field rows[].qty`, for a place inside declared fields. `entry` is what one of them is called. */
export function declarationWords(entry: string, [name = '', ...inside]: string[]): string {
  const [property, next, ...rest] = inside;
  if (property === undefined) return `${entry} ${name}`;
  if (property === 'items') return declarationWords(entry, [`${name}[]`, ...inside.slice(1)]);
  if (property === 'fields' && next !== undefined) return declarationWords(entry, [`${name}.${next}`, ...rest]);
  return `${PROPERTY_WORDS.get(property) ?? `the ${inside.join('.')} of`} ${entry} ${name}`;
}
