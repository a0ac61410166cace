import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { listen, never, send } from '@signalbox/providers/testing/http-server';
import { startMcpServer } from '@signalbox/providers/testing/mcp-server';
import { type ModelReply, type ModelRequest, startModelServer } from '@signalbox/providers/testing/model-server';
import type { Dice } from './dice.ts';
import { amountOf, FLOOD_MARK } from './flows.ts';

const MISHAPS = ['hang', '429', '500', 'cut'] as const;
type Mishap = (typeof MISHAPS)[number];
const ONE_MISHAP_IN = 10;
const SLOWEST_MS = 300;
/** Within the model's timeout. */
const FLOOD_MS = 1500;

/** One request that reached a model or a tool. */
export interface Arrival {
  /** Its reply carries this, so a run's log shows which request it took its answer from. */
  stamp: string;
  /** The job, and which of its calls this is. */
  call: string;
  safeToRepeat: boolean;
  idempotencyKey?: string;
  mishap?: Mishap;
}

export const STAMP = /stamp-\d+/g;

export interface Outside {
  modelUrl: string;
  httpUrl: string;
  mcpUrl: string;
  hosts: string[];
  /** In order. */
  arrivals: Arrival[];
  /** From here on the model answers the flood at once. */
  hurry(): void;
  close(): Promise<unknown>;
}

type Receive = (request: Omit<Arrival, 'stamp' | 'mishap'>) => Promise<Arrival>;

/** A model, an HTTP service and an MCP server that are slow, now and then misbehave, and note all that they get. */
export async function startOutside(dice: Dice): Promise<Outside> {
  const arrivals: Arrival[] = [];
  const attempts = new Map<string, number>();
  const receive: Receive = async (request) => {
    const attempt = (attempts.get(request.call) ?? 0) + 1;
    attempts.set(request.call, attempt);
    const label = `${request.call} ${attempt}`;
    const mishap = dice.below(ONE_MISHAP_IN, `mishap ${label}`) === 0 ? dice.pick(MISHAPS, label) : undefined;
    const arrival = { ...request, stamp: `stamp-${arrivals.length}`, mishap };
    arrivals.push(arrival);
    await (mishap === 'hang' ? never() : sleep(dice.below(SLOWEST_MS, `delay ${label}`)));
    return arrival;
  };
  let floodMs = FLOOD_MS;
  const model = await startModelServer((request) => {
    const isFlood = JSON.stringify(request.body.messages).includes(FLOOD_MARK);
    return isFlood ? sleep(floodMs, 'Done') : replyAsModel(request, receive, dice);
  });
  const [http, mcp] = await Promise.all([startService(receive), startPayments(receive)]);
  return {
    modelUrl: model.url,
    httpUrl: http.url,
    mcpUrl: mcp.url,
    hosts: [http.host, mcp.host],
    arrivals,
    hurry() {
      floodMs = 0;
    },
    close: () => Promise.all([model.close(), http.close(), mcp.close()]),
  };
}

async function replyAsModel(
  { body, lastRole, functions }: ModelRequest,
  receive: Receive,
  dice: Dice,
): Promise<ModelReply> {
  const [, job = '', step] = /job=(\d+) step=(\w+)/.exec(JSON.stringify(body.messages)) ?? [];
  const call = `${job} ${step} after ${body.messages.length} messages`;
  const { stamp, mishap } = await receive({ call, safeToRepeat: true });
  if (mishap === '429') return { status: 429, headers: { 'retry-after': '1' } };
  if (mishap === '500') return { status: 500 };
  if (mishap === 'cut') return { text: 'This reply is cut', ending: 'cut' };
  const [name] = functions;
  if (!name || step !== 'pay' || lastRole === 'tool') return `Done, with ${stamp}`;
  return { calls: [{ name, args: { job, amount: amountOf(dice, job), stamp } }] };
}

function startService(receive: Receive): ReturnType<typeof listen> {
  return listen(async (request, response) => {
    const { job } = (await json(request)) as { job: string };
    const { stamp, mishap } = await receive({
      call: `${job} ${request.url}`,
      safeToRepeat: /^\/(lookup|sync)/.test(request.url ?? ''),
      idempotencyKey: String(request.headers['idempotency-key']),
    });
    if (mishap !== 'cut') return send(response, { status: Number(mishap ?? 200), body: mishap ? {} : { stamp } });
    response.writeHead(200, { 'content-length': 100 }).write('{"cut":', () => response.destroy());
  });
}

function startPayments(receive: Receive): ReturnType<typeof startMcpServer> {
  return startMcpServer({
    refund: {
      properties: { job: {}, amount: {}, stamp: {} },
      async run({ job }) {
        const { stamp, mishap } = await receive({ call: `${job} refund`, safeToRepeat: false });
        if (mishap) throw new Error(`The bank failed (${mishap})`);
        return { stamp };
      },
    },
  });
}
