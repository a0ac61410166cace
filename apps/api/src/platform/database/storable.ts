/** For a label that is copied into a column, as Postgres text holds no NUL and no lone surrogate. Whole values are stored as JSON. */
export function storable(text: string): string {
  return Buffer.from(text).toString().replaceAll('\0', '\uFFFD');
}
