/** The audit entry of a request's final decision. It is stored by the statement that stores the end of the run. */
export interface DecisionRow {
  actorKind: 'agent-key' | 'system';
  actorId?: string;
  actorName: string;
  subject: string;
  decision: string;
  details: string;
  /** The policy and the Delegates that it used, whose names are stored as they then are. */
  flowIds: string[];
}

export const AUDIT_COLUMNS =
  '"actorKind" text, "actorId" text, "actorName" text, subject text, decision text, details text, "flowIds" text[]';

/** `source` has those columns, and the run's `id` and `finishedAt`. */
export function insertDecisions(source: string): string {
  return `
    insert into audit_entries (at, action, "actorKind", "actorId", "actorName", subject, "subjectId", outcome, details,
      "flowNames")
    select "finishedAt", 'request.decided', "actorKind", "actorId", "actorName", subject, id::text, decision, details,
      (select json_object_agg(flows.id, flows.name)::text from flows where flows.id = any("flowIds"))
    from ${source} where details is not null`;
}
