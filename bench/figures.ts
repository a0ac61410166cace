/** One line of the report: the same work done by Signalbox and by something to hold it against. */
export interface Figure {
  work: string;
  unit: string;
  ours: Reading;
  peer: Reading & { name: string };
  /** The most that ours may cost, as a multiple of the peer's cost. */
  target?: number;
}

export interface Reading {
  /** Less is better. */
  cost: number;
  peakMb?: number;
}

export const HEADING = '| work | Signalbox | beside | ratio | target | peak memory, MB |\n|---|---|---|---|---|---|';

export function lineOf({ work, unit, ours, peer, target }: Figure): string {
  const ratio = ours.cost / peer.cost;
  const verdict = target === undefined ? '' : `${times(target)}: ${ratio <= target ? 'met' : '**missed**'}`;
  const memory = [ours, peer].flatMap(({ peakMb }) => (peakMb === undefined ? [] : [Math.round(peakMb)])).join(' / ');
  return `| ${work} | ${rounded(ours.cost)} ${unit} | ${peer.name}: ${rounded(peer.cost)} ${unit} | ${times(ratio)} | ${verdict} | ${memory} |`;
}

function times(ratio: number): string {
  return ratio < 1 ? `1/${rounded(1 / ratio)}` : `${rounded(ratio)}×`;
}

function rounded(value: number): string {
  return value.toLocaleString('en', { maximumSignificantDigits: value < 100 ? 2 : 3 });
}
