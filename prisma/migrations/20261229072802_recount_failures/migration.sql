-- Ended runs counted only failed steps and turns. Agents' tools, questions, routes by model and extractions count too.
DO $$
DECLARE
  "ended" UUID;
  "total" INTEGER;
BEGIN
  FOR "ended" IN
    SELECT DISTINCT "runId" FROM "run_batches" JOIN "runs" ON "runs"."id" = "runId"
    WHERE "finishedAt" IS NOT NULL AND "events" LIKE '%"call-answered"%{"error":%'
  LOOP
    BEGIN
      WITH "log" AS MATERIALIZED (
        -- Postgres refuses the escapes of a NUL and of half a surrogate pair.
        SELECT jsonb_array_elements(regexp_replace("events", '\\u(0000|d[89a-f]..)', '\\u0020', 'g')::jsonb) AS "event"
        FROM "run_batches" WHERE "runId" = "ended"
      ), "calls" AS (
        SELECT "made"."event"->'call' AS "call", "answered"."event"->'answer' AS "answer"
        FROM "log" "made" JOIN "log" "answered" ON "made"."event"->'call'->>'id' = "answered"."event"->>'call'
        WHERE "made"."event"->>'type' = 'call-made' AND "answered"."event"->>'type' = 'call-answered'
      )
      SELECT (
        SELECT count(*) FROM "log"
        WHERE "event"->>'type' = 'turn-failed' OR ("event"->>'type' = 'step-finished' AND "event"->>'status' = 'failed')
      ) + (
        SELECT count(*) FROM "calls"
        WHERE ("call" ? 'usedBy' OR "call"->>'kind' IN ('judge', 'choice', 'extract')) AND (
          "answer" ? 'error' OR (
            -- Where the first yes wins, the answers after it are not read.
            SELECT "own" ? 'error' FROM jsonb_array_elements("answer"->'answers') WITH ORDINALITY "each" ("own", "place")
            WHERE "own" ? 'error' OR ("call"->>'firstOnly' = 'true' AND "own"->>'yes' = 'true')
            ORDER BY "place" LIMIT 1
          )
        )
      ) INTO "total";
      UPDATE "runs" SET "failures" = "total", "flawed" = ("status" = 'completed')
      WHERE "id" = "ended" AND "total" > "failures";
    -- A log too deep or too large for jsonb keeps its count, and must not stop the upgrade.
    EXCEPTION WHEN data_exception OR program_limit_exceeded THEN NULL;
    END;
  END LOOP;
END $$;
