import type { Json, JsonObject } from '@signalbox/conditions';
import pg from 'pg';
import { CALL_LIMITS } from '../limits.ts';
import type { Network } from '../network/connections.ts';
import { withDeadline } from '../network/deadline.ts';
import { networkProblem, replyTooLarge } from '../network/faults.ts';
import { guardedSocket } from '../network/sockets.ts';
import { CallProblem, RetryableError, TOOLS_PAGE } from '../problem.ts';
import { uniqueNames } from '../reading/header.ts';
import type { Database } from './postgres.ts';
import { IS_READ_ONLY } from './postgres-statement.ts';
import { parameterOf, readerOfType } from './postgres-values.ts';
import type { ToolContext } from './tool.ts';

export interface Statement {
  sql: string;
  parameters: Json[];
  isReadOnly: boolean;
  seconds: number;
  maxRows: number;
}

export type Rows = { rows: JsonObject[]; rowCount: number; columns: string[] };

/** So that the server's own timeout, which says more, comes first. */
const GRACE_SECONDS = 2;
const TLS = { verified: true, unverified: { rejectUnauthorized: false }, none: false };

/** A connection serves one statement, so that no setting, lock or temporary table passes from one run to another. */
export function runStatement(
  database: Database,
  network: Network,
  statement: Statement,
  { signal, delivery = { mayHaveActed: false } }: ToolContext,
): Promise<Rows> {
  const { host, port, user, password } = database;
  const late = () => new RetryableError(`${host} did not answer within ${statement.seconds} s.`);
  return withDeadline({ seconds: statement.seconds + GRACE_SECONDS, signal, late }, async (ended) => {
    const socket = await guardedSocket(network, { host, port });
    ended.throwIfAborted();
    const client = new pg.Client({
      ...{ host, port, user, database: database.database, ssl: TLS[database.tls], application_name: 'Signalbox' },
      // For an empty one, the driver would send the password in this process's own environment.
      password: () => password,
      stream: () => socket,
    });
    // Whatever is waiting is told of it too.
    client.on('error', () => {});
    ended.addEventListener('abort', () => {
      void client.end();
      socket.destroy();
    });
    await client.connect();
    await client.query(preambleOf(statement));
    const result = await rowsOf(client, statement);
    if (statement.isReadOnly) return result;
    // Until now, a connection that breaks has changed nothing.
    delivery.mayHaveActed = true;
    await client.query('COMMIT').catch((error: unknown) => {
      if (error instanceof pg.DatabaseError && error.severity === 'ERROR') delivery.mayHaveActed = false;
      throw error;
    });
    return result;
  }).catch((thrown: unknown) => {
    throw thrown instanceof pg.DatabaseError ? problemOf(thrown, database, statement) : networkProblem(thrown, host);
  });
}

/** Once it has run a query, a read-only transaction can't be made anything else. */
function preambleOf({ isReadOnly, seconds }: Statement): string {
  const isSuperuser = "current_setting('is_superuser') = 'on'";
  return [
    isReadOnly ? 'BEGIN READ ONLY' : 'BEGIN',
    `SET LOCAL statement_timeout = ${Math.ceil(seconds * 1000)}`,
    "SET LOCAL standard_conforming_strings = on; SET LOCAL client_encoding = 'UTF8'",
    'SET LOCAL DateStyle = ISO; SET LOCAL IntervalStyle = iso_8601',
    // So that the server stops when the call is cancelled. Windows can't check.
    `SELECT set_config(name, '1000', true) FROM pg_catalog.pg_settings
      WHERE name = 'client_connection_check_interval' AND version() !~* 'visual c|msvc|mingw|windows'`,
    // A superuser reads as a role that can do nothing else. A row policy is then an error, and hides no row unnoticed.
    isReadOnly &&
      `SELECT set_config('row_security', 'off', true), set_config('role', rolname, true) FROM pg_catalog.pg_roles
        WHERE rolname = 'pg_read_all_data' AND ${isSuperuser}`,
  ]
    .filter(Boolean)
    .join(';');
}

async function rowsOf(client: pg.Client, { sql, parameters, maxRows }: Statement): Promise<Rows> {
  const types = parameters.some(Array.isArray) ? await parameterTypesOf(client, sql) : [];
  const query = new pg.Query({
    text: sql,
    values: parameters.map((value, at) => parameterOf(value, types[at])),
    // In this protocol, the server refuses several statements.
    queryMode: 'extended',
    rowMode: 'array',
    types: { getTypeParser: readerOfType },
  } as pg.QueryConfig);
  const rows: Json[][] = [];
  return new Promise((resolve, reject) => {
    const { stream } = client.connection;
    const giveUp = (problem: CallProblem): void => {
      reject(problem);
      stream.destroy();
    };
    // Counted as they arrive, since a single row may be a gigabyte.
    let bytes = 0;
    stream.prependListener('data', (chunk: Buffer) => {
      bytes += chunk.length;
      if (bytes > CALL_LIMITS.toolReplyBytes) giveUp(replyTooLarge());
    });
    query.on('row', (row) => {
      if (rows.push(row) <= maxRows) return;
      giveUp(new CallProblem(`The query gives more than ${maxRows} rows. Add a LIMIT, or raise maxRows.`));
    });
    query.on('error', reject);
    query.on('end', ({ fields, rowCount }) => {
      const columns = uniqueNames(fields.map(({ name }) => name));
      const records = rows.map((row) => Object.fromEntries(columns.map((name, at) => [name, row[at] ?? null])));
      resolve({ rows: records, rowCount: rowCount ?? rows.length, columns });
    });
    client.query(query);
  });
}

/** Asks the server what it takes each parameter for, and runs nothing. */
function parameterTypesOf(client: pg.Client, text: string): Promise<number[]> {
  return new Promise((resolve, reject) => {
    let types: number[] = [];
    client.query({
      submit(connection: pg.Connection) {
        connection.once('parameterDescription', ({ dataTypeIDs }) => {
          types = dataTypeIDs;
        });
        connection.parse({ name: '', text, types: [] }, true);
        connection.describe({ type: 'S', name: '' }, true);
        connection.sync();
      },
      handleRowDescription() {},
      handleReadyForQuery: () => resolve(types),
      handleError: reject,
    });
  });
}

function problemOf(error: pg.DatabaseError, { allowsWrites }: Database, { seconds }: Statement): CallProblem {
  const { code = '', message, detail, hint } = error;
  const said = [`Postgres answered: ${message}`, detail, hint]
    .filter(Boolean)
    .map((part) => part?.replace(/(?<![.?])$/, '.'))
    .join(' ');
  const problem = (): CallProblem => {
    if (code === '25006' && allowsWrites)
      return new CallProblem(`${said} If it is meant to change data, set writes to true.`);
    if (code === '25006') return new CallProblem(`The query changes data, and ${IS_READ_ONLY}`, TOOLS_PAGE);
    if (code === '57014') return new RetryableError(`${said} Its timeout is ${seconds} s.`);
    if (code === '42P18') return new CallProblem(`${said} Name its type after the placeholder, as in ::text.`);
    if (code === '42601' && message.includes('multiple commands'))
      return new CallProblem('The SQL has several statements, and a call runs one.');
    if (/^(28|3D)/.test(code)) return new CallProblem(said, TOOLS_PAGE);
    // A clash with another transaction, or a server that is full or restarting.
    return /^(40|53|57P|55P03|08(?!P01))/.test(code) ? new RetryableError(said) : new CallProblem(said);
  };
  return problem().answeredWith({ body: { code, ...(error.constraint && { constraint: error.constraint }) } });
}
