import { sqlTokensOf } from '@signalbox/graph';
import { CallProblem } from '../problem.ts';

const READING = ['select', 'with', 'values', 'table', 'show', 'explain'];
const WRITING = ['insert', 'update', 'delete', 'merge', 'into'];
/** Each call has a connection and a transaction to itself, which these would end, outlast or reach out of. */
const NEVER = new Set([
  ...['begin', 'start', 'commit', 'end', 'rollback', 'abort', 'savepoint', 'release', 'prepare'],
  ...['set', 'reset', 'discard', 'listen', 'declare', 'load', 'copy'],
]);

/** What a read-only transaction lets through although it acts, or runs SQL that can't be seen here. */
const ACTING_FUNCTIONS = new RegExp(
  `^(${[
    'set_config',
    'dblink\\w*',
    '(query|cursor)_to_xml\\w*',
    'ts_(stat|rewrite)',
    'crosstab\\d?|connectby|xpath_table',
    'lo_(import|export)',
    'pg_(read_(binary_)?file|ls_\\w+|stat_file|file_\\w+)',
    'pg_(cancel|terminate)_backend',
    'pg_(reload_conf|rotate_logfile|promote|switch_wal|create_restore_point|backup_\\w+|wal_replay_\\w+)',
    'pg_stat_(statements_)?reset\\w*',
    'pg_(logical_\\w+|(create|copy|drop)_\\w*replication_slot|replication_slot_advance)',
  ].join('|')})$`,
);

/** Its words outside strings and comments, in lower case. */
function wordsOf(sql: string): { all: string[]; names: string[] } {
  const tokens = sqlTokensOf(sql).filter(({ kind }) => kind !== 'comment');
  const lower = (kinds: string[]): string[] =>
    tokens.filter(({ kind }) => kinds.includes(kind)).map(({ source }) => source.toLowerCase());
  return { all: lower(['word']), names: lower(['name']).map((name) => name.slice(1, -1)) };
}

/** Whether it shows no sign of changing anything. The database has the last word. */
export function onlyReads(sql: string): boolean {
  const { all } = wordsOf(sql);
  return READING.includes(all[0] ?? '') && !all.some((word) => WRITING.includes(word));
}

export function checkStatement(sql: string, isReadOnly: boolean): void {
  const { all, names } = wordsOf(sql);
  const [first] = all;
  if (!first) throw new CallProblem('The SQL is empty.');
  if (sql.includes('\0')) throw new CallProblem('The SQL holds a NUL character.');
  if (NEVER.has(first)) {
    throw new CallProblem(
      `${first.toUpperCase()} can't be used. A call is one statement, in a transaction of its own.`,
    );
  }
  if (!isReadOnly) return;
  if (!READING.includes(first)) throw new CallProblem(`${first.toUpperCase()} can't be used, as ${IS_READ_ONLY}`);
  const acting = [...all, ...names].find((name) => ACTING_FUNCTIONS.test(name));
  if (acting) throw new CallProblem(`${acting} can act outside the query, so a read-only one can't use it.`);
  if (/u&"/i.test(sql)) throw new CallProblem('A read-only query can\'t spell a name with U&"…". Write it out.');
}

export const IS_READ_ONLY = 'this connection is read-only. An admin can allow changes on the Tools page.';
