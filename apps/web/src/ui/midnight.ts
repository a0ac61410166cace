/** When a date field's day, or one some days later, begins where the reader is. Nothing for an empty field. */
export function midnight(day: string | undefined, daysLater = 0): string | undefined {
  if (!day) return undefined;
  // From noon, as a day on which the clocks change may begin at one.
  const date = new Date(`${day}T12:00`);
  date.setDate(date.getDate() + daysLater);
  date.setHours(0);
  return date.toISOString();
}
