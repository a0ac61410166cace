import type { Figure } from './figures.ts';
import { median } from './timing.ts';

export type Case = () => AsyncIterable<Figure>;

const nameOf = ({ work, peer }: Figure): string => `${work} beside ${peer.name}`;
const ratioOf = ({ ours, peer }: Figure): number => ours.cost / peer.cost;

/** Runs a case several times, and gives of each figure the round whose ratio is the median. */
export function medianOf(rounds: number, measure: Case): Case {
  return async function* () {
    const figures: Figure[] = [];
    for (let round = 0; round < rounds; round++) for await (const figure of measure()) figures.push(figure);
    for (const name of new Set(figures.map(nameOf))) {
      const readings = figures.filter((figure) => nameOf(figure) === name);
      const middle = median(readings.map(ratioOf));
      yield* readings.filter((figure) => ratioOf(figure) === middle).slice(0, 1);
    }
  };
}
