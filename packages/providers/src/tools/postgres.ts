import { type Json, textOf } from '@signalbox/conditions';
import { POSTGRES_TOOL } from '@signalbox/graph';
import { z } from 'zod';
import { CALL_LIMITS } from '../limits.ts';
import type { Network } from '../network/connections.ts';
import { CallProblem, TOOLS_PAGE } from '../problem.ts';
import { contained } from './contained.ts';
import type { Rows, Statement } from './postgres-session.ts';
import { checkStatement, IS_READ_ONLY, onlyReads } from './postgres-statement.ts';
import { folded, inputSchemaOf, readArguments, type Tool, type ToolContext } from './tool.ts';

export interface Database {
  host: string;
  port: number;
  database: string;
  user: string;
  password: string;
  tls: 'verified' | 'unverified' | 'none';
  allowsWrites: boolean;
}

const argsSchema = z.object({
  connection: z.string().meta({ title: 'Connection', description: 'The name of a database on the Tools page.' }),
  sql: z
    .string()
    .meta({ title: 'SQL', description: 'One statement. A value is never part of it, but is sent as a parameter.' }),
  parameters: z.array(z.unknown()).default([]).meta(folded('Parameters', 'The values of $1, $2 and so on.')),
  maxRows: z
    .int()
    .min(1)
    .max(CALL_LIMITS.mostQueryRows)
    .default(CALL_LIMITS.queryRows)
    .meta(folded('Most rows', 'A query that gives more fails.')),
  timeout: z
    .number()
    .positive()
    .max(CALL_LIMITS.longestToolSeconds)
    .default(CALL_LIMITS.toolSeconds)
    .meta(folded('Timeout', 'In seconds.')),
  writes: z
    .boolean()
    .optional()
    .meta(folded('Changes data', 'Needed only for a SELECT that changes data through a function.')),
});
const inputSchema = inputSchemaOf(argsSchema);
const outputSchema = inputSchemaOf(
  z.object({ rows: z.array(z.record(z.string(), z.unknown())), rowCount: z.number(), columns: z.array(z.string()) }),
);

interface PostgresSetup {
  network: Network;
  findDatabase(name: string): Promise<Database | undefined>;
}

export function postgresTool({ network, findDatabase }: PostgresSetup): Tool {
  return {
    name: POSTGRES_TOOL,
    title: 'Query Postgres',
    description: 'Runs one SQL statement, and gives its rows. It can only read, unless an admin allows changes.',
    inputSchema,
    outputSchema,
    // Such a statement runs read-only on every connection.
    isSafeToRepeat: ({ sql, writes }) => writes !== true && typeof sql === 'string' && onlyReads(sql),
    async call(args, context) {
      const { connection, sql, parameters, maxRows, timeout, writes } = readArguments(argsSchema, args);
      const database = await findDatabase(connection);
      if (!database) {
        throw new CallProblem(`There is no Postgres connection "${connection}". Add it on the Tools page.`, TOOLS_PAGE);
      }
      if (writes && !database.allowsWrites)
        throw new CallProblem(`The step sets writes, but ${IS_READ_ONLY}`, TOOLS_PAGE);
      const isReadOnly = !database.allowsWrites || !(writes ?? !onlyReads(sql));
      checkStatement(sql, isReadOnly);
      return run(
        database,
        network,
        { sql, parameters: parameters as Json[], isReadOnly, seconds: timeout, maxRows },
        context,
      );
    },
  };
}

/** Connects, and says as whom. */
export async function describeDatabase(database: Database, network: Network): Promise<string> {
  const sql = `SELECT split_part(current_setting('server_version'), ' ', 1) AS version, rolsuper
    FROM pg_catalog.pg_roles WHERE rolname = session_user`;
  const { rows } = await run(database, network, { sql, parameters: [], isReadOnly: true, seconds: 10, maxRows: 1 }, {});
  const warning = rows[0]?.rolsuper
    ? ' That is a superuser. A role with only the rights that flows need is safer.'
    : '';
  return `Connected to Postgres ${textOf(rows[0]?.version)} as ${database.user}.${warning}`;
}

/** The server never echoes a password, and hiding one such as "postgres" would garble rows. */
async function run(database: Database, network: Network, statement: Statement, context: ToolContext): Promise<Rows> {
  const { runStatement } = await import('./postgres-session.ts');
  return contained([], () => runStatement(database, network, statement, context));
}
