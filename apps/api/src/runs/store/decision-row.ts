/** The audit entry of a request's final decision. It is stored by the statement that stores the end of the run. */
export interface DecisionRow {
  actorKind: 'agent-key' | 'system';
  actorId?: string;
  actorName: string;
  subject: string;
  decision: string;
  details: string;
}

export const AUDIT_COLUMNS =
  '"actorKind" text, "actorId" text, "actorName" text, subject text, decision text, details text';

/** `source` has those columns, and the run's `id` and `finishedAt`. */
export function insertDecisions(source: string): string {
  return `
    insert into audit_entries (at, action, "actorKind", "actorId", "actorName", subject, "subjectId", outcome, details)
    select "finishedAt", 'request.decided', "actorKind", "actorId", "actorName", subject, id::text, decision, details
    from ${source} where details is not null`;
}
