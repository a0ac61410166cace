-- A run that goes on must know which of its calls may have taken effect. Its log said so only in words.
UPDATE "run_batches"
SET "events" = regexp_replace(
  "events",
  '"answer":\{"error":"(The worker stopped while this tool call was under way|[^"]* It may have acted on the )',
  '"answer":{"outcomeUnknown":true,"error":"\1',
  'g'
)
WHERE "runId" IN (SELECT "id" FROM "runs" WHERE "status" IN ('queued', 'running', 'waiting', 'paused'));
