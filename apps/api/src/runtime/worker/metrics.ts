import { Gauge } from 'prom-client';
import type { Places } from '../queue/places.ts';
import type { WorkerDeps } from './deps.ts';

export function reportLoad({ metrics, db }: WorkerDeps, runs: Places, modelCalls: Places): void {
  const gauge = (name: string, help: string, read: () => number | Promise<number>): Gauge =>
    new Gauge({
      name: `signalbox_${name}`,
      help,
      registers: [metrics],
      async collect() {
        this.set(await read());
      },
    });
  gauge('runs_queued', 'Runs that wait for a worker, in the whole installation.', () =>
    db.run.count({ where: { status: 'queued' } }).catch(() => Number.NaN),
  );
  gauge('runs_under_way', 'Runs that this process is moving.', () => runs.held);
  gauge('model_calls_under_way', 'Model calls of this process.', () => modelCalls.held);
  gauge('model_calls_queued', 'Model calls that wait for their place in this process.', () => modelCalls.waiting);
}
