import type { LoggedEvent } from '@signalbox/contracts/run-log';
import { hasEnded, type RunSummary } from '@signalbox/contracts/runs';
import type { Pool } from 'pg';
import { type AuditEntry, auditRowOf } from '../../platform/audit/audit.ts';
import { storable } from '../../platform/database/storable.ts';
import type { RunSubject } from '../programs/programs.ts';
import type { Asker } from './asker.ts';
import { type DecisionRow, insertDecisions } from './decision-row.ts';
import { insertFailureNotices, WENT_WRONG } from './failure-notices.ts';
import type { Progress } from './progress.ts';
import { startIn } from './read-log.ts';
import { termsOf } from './search-terms.ts';

export interface NewRun {
  summary: RunSummary;
  subject: RunSubject;
  progress: Progress;
  events: LoggedEvent[];
  idempotencyKey?: string;
  asker?: Asker;
  userId?: string;
  fromPreview?: boolean;
  /** The run whose input it takes. */
  copyOf?: string;
  depth?: number;
  /** The files that it may open from the start. */
  fileIds?: string[];
  retry?: { of: string; answers: string; audit: AuditEntry };
  /** For a request that is decided at once. */
  decision?: DecisionRow;
  /** The run is stored only if the entry policy and these slugs still stand for the versions in `subject`. */
  policySlugs?: string[];
}

const PARTS = `
  with earlier as (
    select coalesce("originId", case when $38::uuid is null or "flowId" <> $2 then "flowId" end) as origin, "adminsOnly"
    from runs where id = coalesce($38, ($29::text::json ->> 'runId')::uuid)
  ), run as (
    insert into runs (id, "flowId", version, pins, setup, source, trigger, chat, "startedBy", "idempotencyKey", status,
      outcome, failures, flawed, taken, undecided, "lastSeq", "leasedAt", "createdAt", "finishedAt", asker,
      depth, "userId", "fromPreview", "brokenGuarantees", "brokeGuarantee", "originId", "adminsOnly")
    select $1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11::text, $12, $13::int, $11 = 'completed' and $13 > 0, $14, $15, $16,
      now() at time zone 'utc', $17, $18, $29::text, $32, $34, $35, $36::text[], $36 <> '{}',
      (select origin from earlier), exists (select from earlier where "adminsOnly")
    where $25::text[] is null or $26 = (
      select string_agg(id || ' ' || "publishedVersion", ',' order by "isEntryPolicy" nulls last, id collate "C")
      from flows where "isEntryPolicy" or slug = any($25)
      having bool_or("isEntryPolicy"))
    on conflict do nothing
    returning id, "lastSeq", "finishedAt", $27::text as "actorKind", $28::text as decision,
      $21::text as "actorId", $22::text as "actorName", $23::text as subject, $24::text as details,
      $30::text[] as "flowIds", ${WENT_WRONG}
  ), logged as (
    insert into run_batches ("runId", "lastSeq", at, events) select id, "lastSeq", $19, $20 from run
  ), indexed as (
    insert into run_terms ("runId", term) select id, unnest($37::bigint[]) from run
  ), due as (
    insert into deliveries ("runId") select id from run where $31
  ), taken as (
    update files set "keepUntil" = null where id = any($33) and exists (select from run) returning id
  ), held as (
    insert into run_files ("runId", "fileId") select run.id, taken.id from run, taken
  ), noticed as (${insertFailureNotices('run')}
  ), audited as (${insertDecisions('run')})`;

const INSERT = { name: 'insert-run', text: `${PARTS} select from run` };

const AUDITED = 'action, "actorKind", "actorId", "actorName", "actorEmail", subject, "subjectId", details';
const INSERT_RETRY = {
  name: 'insert-retry',
  text: `${PARTS}, retrying as (
    insert into retries ("runId", "ofRunId", answers) select id, $39, $40 from run
  ), asked as (
    insert into audit_entries (at, ${AUDITED})
    select now() at time zone 'utc', ${AUDITED} from json_populate_record(null::audit_entries, $41)
    where exists (select from run))
  select from run`,
};

/** Stores a run with the start of its log. False if its id or idempotency key is taken, or its policy is out of date. */
export async function insertRun(pool: Pool, run: NewRun): Promise<boolean> {
  const { summary, subject, progress, decision, retry } = run;
  const versions = [subject, ...subject.pins.toSorted((a, b) => (a.flowId < b.flowId ? -1 : 1))];
  const { rowCount } = await pool.query({
    ...(retry ? INSERT_RETRY : INSERT),
    values: [
      ...[summary.id, subject.flowId, subject.version, JSON.stringify(subject.pins), JSON.stringify(subject.setup)],
      ...[
        summary.source,
        storable(summary.trigger),
        summary.chat,
        summary.startedBy && storable(summary.startedBy),
        run.idempotencyKey,
      ],
      ...[progress.status, progress.outcome, progress.failures, progress.taken ?? [], progress.undecided ?? []],
      ...[progress.lastSeq, summary.createdAt, hasEnded(progress.status) ? summary.createdAt : null],
      ...[Date.parse(summary.createdAt), JSON.stringify(run.events)],
      ...[decision?.actorId, decision?.actorName, decision?.subject, decision?.details],
      ...[run.policySlugs, versions.map(({ flowId, version }) => `${flowId} ${version}`).join()],
      ...[decision?.actorKind, decision?.decision, JSON.stringify(run.asker)],
      ...[
        decision?.flowIds,
        mayBeDelivered(run),
        run.depth ?? 0,
        run.fileIds ?? [],
        run.userId,
        run.fromPreview ?? false,
        summary.brokenGuarantees,
        termsOf(summary, startIn(run.events).input),
        run.copyOf,
      ],
      ...(retry ? [retry.of, retry.answers, JSON.stringify(auditRowOf(retry.audit))] : []),
    ],
  });
  return rowCount === 1;
}

/** Signalbox makes the call for an MCP client and for a flow's own agent. The decision API's caller makes its own. */
function mayBeDelivered({ summary, asker, decision }: NewRun): boolean {
  if (summary.source !== 'request' || !asker || decision?.decision === 'deny') return false;
  return 'runId' in asker || ('holder' in asker && asker.holder !== undefined);
}
