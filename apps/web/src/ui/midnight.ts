/** When a date field's day, or one some days later, begins where the reader is. Nothing for an empty field. */
export function midnight(day: string | undefined, daysLater = 0): string | undefined {
  if (!day) return undefined;
  const date = new Date(`${day}T00:00`);
  date.setDate(date.getDate() + daysLater);
  return date.toISOString();
}
