/** What a text is ordered as, when the other text is of the same form. */
export type TextForm = 'number' | 'time';

/** Negative, zero or positive, as for `sort`. */
type Order = (a: string, b: string) => number;

const DECIMAL = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)$/;
const TIME = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d)(?:(:\d\d)(?:[.,](\d+))?)?(Z|[+-]\d\d(?::?\d\d)?)$/i;

export function isPlainDecimal(text: string): boolean {
  return DECIMAL.test(text.trim());
}

export function formOf(text: string): TextForm | undefined {
  if (isPlainDecimal(text)) return 'number';
  return instantOf(text) && 'time';
}

export function sharedForm(a: string, b: string): TextForm | undefined {
  const form = formOf(a);
  return form && form === formOf(b) ? form : undefined;
}

/** Of two numbers or two texts. It is not transitive: '9' < '10' < '1a' < '9'. */
export function orderOf(a: number | string, b: number | string): number {
  if (typeof a !== 'string' || typeof b !== 'string') return nativeOrder(a, b);
  const form = sharedForm(a, b);
  return form ? ORDERS[form](a, b) : nativeOrder(a, b);
}

export function nativeOrder<Value extends number | string>(a: Value, b: Value): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

/** Both go digit by digit, as long ids and nanoseconds don't fit in a number. */
const ORDERS: Record<TextForm, Order> = {
  number(a, b) {
    const [one, other] = [digitsOf(a), digitsOf(b)];
    if (one.sign !== other.sign) return one.sign - other.sign;
    const bySize = one.whole.length - other.whole.length || nativeOrder(one.whole, other.whole);
    return one.sign * (bySize || orderOfFractions(one.fraction, other.fraction));
  },
  time(a, b) {
    const [one, other] = [instantOf(a), instantOf(b)] as [Instant, Instant];
    return one.milliseconds - other.milliseconds || orderOfFractions(one.fraction, other.fraction);
  },
};

function digitsOf(decimal: string): { sign: number; whole: string; fraction: string } {
  const [whole = '', fraction = ''] = decimal.trim().split('.');
  const sign = /[1-9]/.test(decimal) ? (whole.startsWith('-') ? -1 : 1) : 0;
  return { sign, whole: whole.replace(/^[+-]?0*/, ''), fraction };
}

function orderOfFractions(a: string, b: string): number {
  return nativeOrder(a.padEnd(b.length, '0'), b.padEnd(a.length, '0'));
}

/** Its whole seconds, and the digits after them. */
type Instant = { milliseconds: number; fraction: string };

export function instantOf(text: string): Instant | undefined {
  const [, day, minute, second = '', fraction = '', zone] = TIME.exec(text.trim()) ?? [];
  // `Date` would take 30 February for a day in March.
  if (!zone || !new Date(day as string).toJSON()?.startsWith(day as string)) return undefined;
  const offset = zone.length === 1 ? 'Z' : `${zone.slice(0, 3)}:${zone.length > 3 ? zone.slice(-2) : '00'}`;
  const milliseconds = Date.parse(`${day}T${minute}${second}${offset}`);
  return Number.isNaN(milliseconds) ? undefined : { milliseconds, fraction };
}
