/** For a label that is copied into a column, as Postgres text can't hold NUL. Whole values are stored as JSON. */
export function storable(text: string): string {
  return text.replaceAll('\0', '\uFFFD');
}
