const WARM_UP_MS = 1500;
const MEASURED_MS = 2500;
const FEWEST_SAMPLES = 3;

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

export async function millisecondsOf(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Of all this process's threads, the embedded database's among them. */
export async function cpuMillisecondsOf(work: () => unknown): Promise<number> {
  const start = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

/** The mean time of `work`, once it is warm. A median would leave out the garbage collection of work that is short. */
export async function typicalMilliseconds(work: () => unknown): Promise<number> {
  await repeat(work, WARM_UP_MS, 1);
  const samples = await repeat(work, MEASURED_MS, FEWEST_SAMPLES);
  return samples.reduce((sum, sample) => sum + sample) / samples.length;
}

/** Does the jobs in turn, so that a slow spell hits them alike, and gives each one's median over the later rounds. */
export async function mediansInTurn(
  rounds: number,
  jobs: ((round: number) => unknown)[],
  timeOf = millisecondsOf,
): Promise<number[]> {
  const times = jobs.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [place, job] of jobs.entries()) times[place]?.push(await timeOf(() => job(round)));
  }
  return times.map((each) => median(each.slice(rounds / 2)));
}

async function repeat(work: () => unknown, milliseconds: number, fewest: number): Promise<number[]> {
  const samples: number[] = [];
  const end = performance.now() + milliseconds;
  while (samples.length < fewest || performance.now() < end) samples.push(await millisecondsOf(work));
  return samples;
}

/** The time to do `count` jobs, `atOnce` at a time. */
export function millisecondsForAll(
  count: number,
  atOnce: number,
  job: (number: number) => Promise<void>,
): Promise<number> {
  let next = 0;
  const lane = async (): Promise<void> => {
    while (next < count) await job(next++);
  };
  return millisecondsOf(() => Promise.all(Array.from({ length: atOnce }, lane)));
}

/** How a contender, which has a process to itself, hands in its cost. */
export function report(cost: number): void {
  console.log(JSON.stringify({ cost, peakMb: process.resourceUsage().maxRSS / 1024 }));
}
