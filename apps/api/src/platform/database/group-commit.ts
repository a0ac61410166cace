import type { Pool, PoolClient, QueryConfig, QueryResult } from 'pg';

/** A group takes no further statement after this long, as its first is waiting for the commit. */
const GROUP_MS = 20;

interface Statement {
  send(client: PoolClient): Promise<QueryResult>;
  resolve(result: QueryResult): void;
  reject(error: unknown): void;
}

/**
 * Runs the statements that wait for a pool's one connection in one transaction, so that they share one wait for the
 * disk. None is answered before the commit, and each succeeds or fails as it would have alone.
 */
export class GroupCommit {
  readonly #pool: Pool;
  readonly #waiting: Statement[] = [];
  #isDraining = false;

  constructor(pool: Pool) {
    this.#pool = pool;
  }

  query(query: string | QueryConfig, values?: unknown[]): Promise<QueryResult> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ send: (client) => client.query(query, values), resolve, reject });
      if (!this.#isDraining) void this.#drain();
    });
  }

  /** Each group queues for the connection anew, so that transactions get their turn. */
  async #drain(): Promise<void> {
    this.#isDraining = true;
    while (this.#waiting.length > 0) {
      try {
        const client = await this.#pool.connect();
        await this.#runGroup(client).finally(() => client.release());
      } catch (error) {
        for (const { reject } of this.#waiting.splice(0)) reject(error);
      }
    }
    this.#isDraining = false;
  }

  async #runGroup(client: PoolClient): Promise<void> {
    if (this.#waiting.length === 1) return runEach(client, this.#waiting.splice(0));
    await client.query('begin');
    const group: Statement[] = [];
    const results: QueryResult[] = [];
    const until = performance.now() + GROUP_MS;
    try {
      do {
        const statement = this.#waiting.shift() as Statement;
        group.push(statement);
        results.push(await statement.send(client));
      } while (this.#waiting.length > 0 && performance.now() < until);
    } catch (error) {
      // Nothing was stored or answered, so each can be sent again. If the connection is what failed, all have failed.
      return client.query('rollback').then(
        () => runEach(client, group),
        () => rejectAll(group, error),
      );
    }
    await client.query('commit').then(
      () => {
        for (const [index, result] of results.entries()) group[index]?.resolve(result);
      },
      (error) => rejectAll(group, error),
    );
  }
}

async function runEach(client: PoolClient, statements: Statement[]): Promise<void> {
  for (const { send, resolve, reject } of statements) await send(client).then(resolve, reject);
}

function rejectAll(statements: Statement[], error: unknown): void {
  for (const { reject } of statements) reject(error);
}
