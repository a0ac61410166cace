/** How long a `Retry-After` header asks a client to wait. It holds either seconds or a date. */
export function secondsAskedBy(header: string | string[] | null | undefined): number | undefined {
  const text = [header ?? ''].flat()[0]?.trim() ?? '';
  if (/^\d{1,12}(\.\d+)?$/.test(text)) return Number(text);
  // `Date.parse` also finds a date in "-1", and one that has passed asks for nothing.
  const seconds = /[a-z]/i.test(text) ? (Date.parse(text) - Date.now()) / 1000 : Number.NaN;
  return seconds >= 0 ? seconds : undefined;
}
