import { longNumberAsText } from '@signalbox/conditions';

export type DecimalMark = '.' | ',';

const SPELLINGS: Record<DecimalMark, RegExp> = {
  // Groups of two are India's.
  '.': /^(\d*|[1-9]\d{0,2}(?:(?:,\d{2,3})*,\d{3}|(?:[ '’]\d{3})+))(?:\.(\d*))?(e[-+]?\d+)?$/i,
  ',': /^(\d*|[1-9]\d{0,2}(?:(?:\.\d{3})+|(?:[ '’]\d{3})+))(?:,(\d*))?(e[-+]?\d+)?$/i,
};

/** The number that a text spells with this decimal mark, if any. It may have a currency sign, or an accountant's minus. */
export function numberIn(text: string, mark: DecimalMark): number | string | undefined {
  const signed = text
    .replace(/\p{Sc}/u, '')
    .replace(/\s/g, ' ')
    .replace('−', '-')
    .trim();
  const negative = /^-(.*)$|^\((.*)\)$|^(.*)-$/.exec(signed);
  const digits = (negative ? negative.slice(1).join('') : signed.replace(/^\+/, '')).trim();
  const [, whole, fraction = '', exponent = ''] = SPELLINGS[mark].exec(digits) ?? [];
  if (whole === undefined || whole + fraction === '') return undefined;
  const literal = `${negative ? '-' : ''}${whole.replace(/\D/g, '') || 0}${fraction && `.${fraction}`}${exponent}`;
  return longNumberAsText(literal) ?? Number(literal) + 0;
}

/** The mark of the first text that can be read with only one. */
export function decimalMarkIn(texts: string[]): DecimalMark | undefined {
  for (const text of texts) {
    const fitting = (['.', ','] as const).filter((mark) => numberIn(text, mark) !== undefined);
    if (fitting.length === 1) return fitting[0];
  }
  return undefined;
}
