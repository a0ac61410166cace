import type { LimitFunction } from 'p-limit';
import { Gauge } from 'prom-client';
import type { RunQueue } from '../queue/queue.ts';
import type { WorkerDeps } from './deps.ts';

export function reportLoad({ metrics, db }: WorkerDeps, queue: RunQueue, modelCalls: LimitFunction): void {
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
  gauge('runs_under_way', 'Runs that this process is moving.', () => queue.runsUnderWay);
  gauge('model_calls_under_way', 'Model calls of this process.', () => modelCalls.activeCount);
  gauge('model_calls_queued', 'Model calls that wait for their place in this process.', () => modelCalls.pendingCount);
}
