import type { RunState } from '@signalbox/contracts/runs';
import type { Pool } from 'pg';
import { logPages, unpackerOf } from '../../runtime/log/read-log.ts';
import { type ChatLine, type ChatState, emptyChat, observe } from './chat-view.ts';

export interface StoredChat {
  status: RunState;
  lastSeq: number;
  commandsSent: number;
  commandsDone: number;
  state: ChatState;
}

type Row = Omit<StoredChat, 'state'> & { seq: number | null; state: string | null };

const READ = {
  name: 'read-chat',
  text: `
    select status, "lastSeq", "commandsSent", "commandsDone", seq, state
    from runs left join chat_views on "runId" = id where id = $1`,
};

// Readers that do this together work out the same lines, so whoever is first stores them.
const ADVANCE = {
  name: 'advance-chat',
  text: `
    with run as (
      select id from runs where id = $1 for key share
    ), view as (
      insert into chat_views ("runId", seq, state) select id, $2, $3 from run
      on conflict ("runId") do update set seq = excluded.seq, state = excluded.state where chat_views.seq < excluded.seq
      returning "runId"
    )
    insert into chat_lines ("runId", position, line)
    select "runId", $4::int + place - 1, line from view, unnest($5::text[]) with ordinality as lines(line, place)
    on conflict do nothing`,
};

const LINES = {
  name: 'chat-lines',
  text: `
    select '[' || coalesce(string_agg(line, ',' order by position), '') || ']' as lines
    from chat_lines where "runId" = $1 and position >= $2 and position < $3`,
};

/** A chat as of its run's row. Events that nobody has read yet are first added to what is stored of it. */
export async function readChat(pool: Pool, runId: string): Promise<StoredChat | undefined> {
  const [row] = (await pool.query<Row>({ ...READ, values: [runId] })).rows;
  if (!row) return undefined;
  const state: ChatState = row.state === null ? emptyChat() : JSON.parse(row.state);
  const after = row.seq ?? 0;
  if (after < row.lastSeq) await catchUp(pool, runId, state, after, row.lastSeq);
  return { ...row, state };
}

export async function readLines(pool: Pool, runId: string, from: number, to: number): Promise<ChatLine[]> {
  if (from >= to) return [];
  return JSON.parse((await pool.query({ ...LINES, values: [runId, from, to] })).rows[0].lines);
}

/** No further than `lastSeq`, or a message could be found both in the log and among the commands. */
async function catchUp(pool: Pool, runId: string, state: ChatState, after: number, lastSeq: number): Promise<void> {
  for await (const page of logPages(pool, runId, after, () => unpackerOf(pool, runId, { withPrompts: false }))) {
    const entries = page.filter(({ seq }) => seq <= lastSeq);
    const seq = entries.at(-1)?.seq;
    if (seq === undefined) return;
    const from = state.lines;
    const events = entries.map(({ event }) => event);
    const lines = observe(state, events).map((line) => JSON.stringify(line));
    await pool.query({ ...ADVANCE, values: [runId, seq, JSON.stringify(state), from, lines] });
  }
}
