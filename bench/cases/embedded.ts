import assert from 'node:assert/strict';
import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createInstallation, spawnSignalbox } from '@signalbox/api/testing';
import { connectEmbedded } from '../../apps/api/src/platform/database/embedded.ts';
import type { Figure } from '../figures.ts';
import { median, mediansInTurn, millisecondsForAll } from '../timing.ts';

const WRITES = 1000;
const AT_ONCE = 20;
const ROUNDS = 10;
/** Long enough for each of the jobs that come round every minute. */
const IDLE_SECONDS = 60;
const INSERT = { name: 'insert', text: 'insert into writes values ($1)' };

export async function* embedded(): AsyncIterable<Figure> {
  const [noWait = 0, apart = 0, together = 0] = (await timeWrites()).map((ms) => ms / WRITES);
  const peer = { name: 'not waiting for the disk', cost: noWait };
  yield { work: 'an embedded write, with a commit of its own', unit: 'ms', ours: { cost: apart }, peer };
  yield { work: 'the same, sharing commits', unit: 'ms', ours: { cost: together }, peer };
  const idles = [await idle(), await idle(), await idle()];
  const cost = median(idles.map(({ mb }) => mb));
  const budget = { name: 'the budget', cost: 400 };
  yield { work: 'an empty installation, idle', unit: 'MB', ours: { cost }, peer: budget, target: 1 };
  const ours = { cost: median(idles.map(({ cpuPercent }) => cpuPercent)) };
  yield { work: 'the same, its CPU', unit: '% of a core', ours, peer: { ...budget, cost: 1 }, target: 1 };
}

async function timeWrites(): Promise<number[]> {
  const installation = await createInstallation(null);
  const { pool, close } = await connectEmbedded(installation.env.SIGNALBOX_DATA);
  const apart = async (values: number[]): Promise<void> => {
    const client = await pool.connect();
    await client.query(INSERT, values).finally(() => client.release());
  };
  const together = async (values: number[]): Promise<void> => void (await pool.query(INSERT, values));
  const job = (waits: 'on' | 'off', write: typeof apart) => async (): Promise<void> => {
    await pool.query(`set synchronous_commit = ${waits}`);
    await millisecondsForAll(WRITES, AT_ONCE, (number) => write([number]));
  };
  try {
    await pool.query('create table writes (number int)');
    const jobs = [job('off', apart), job('on', apart), job('on', together)];
    const times = await mediansInTurn(ROUNDS, jobs);
    assert.equal((await pool.query('select from writes')).rowCount, WRITES * ROUNDS * jobs.length);
    return times;
  } finally {
    await close();
    await installation.remove();
  }
}

/** After a first start, which takes the most. */
async function idle(): Promise<{ mb: number; cpuPercent: number }> {
  const { env, remove } = await createInstallation(null);
  await rm(join(env.SIGNALBOX_DATA, 'postgres'), { recursive: true });
  const server = spawnSignalbox(['serve'], { ...env, SIGNALBOX_EXAMPLES: 'true' });
  try {
    await server.ready;
    await sleep(30_000);
    const proc = `/proc/${server.child.pid}`;
    const before = await cpuSecondsOf(proc);
    await sleep(IDLE_SECONDS * 1000);
    const cpuPercent = (100 * ((await cpuSecondsOf(proc)) - before)) / IDLE_SECONDS;
    return { mb: Number(/VmRSS:\s+(\d+)/.exec(await readFile(`${proc}/status`, 'utf8'))?.[1]) / 1024, cpuPercent };
  } finally {
    await server.stop();
    await remove();
  }
}

/** Of all its threads. `utime` and `stime` are the 12th and 13th fields after the name, in hundredths of a second. */
async function cpuSecondsOf(proc: string): Promise<number> {
  const stat = await readFile(`${proc}/stat`, 'utf8');
  const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  return (Number(fields[11]) + Number(fields[12])) / 100;
}
