-- AlterTable
ALTER TABLE "audit_entries" ADD COLUMN     "actorEmail" TEXT,
ADD COLUMN     "flowNames" TEXT;

-- CreateTable
CREATE TABLE "deliveries" (
    "runId" UUID NOT NULL,
    "status" TEXT NOT NULL DEFAULT 'due',
    "reason" TEXT,

    CONSTRAINT "deliveries_pkey" PRIMARY KEY ("runId")
);

-- CreateIndex
CREATE INDEX "deliveries_status_idx" ON "deliveries"("status");

-- CreateIndex
CREATE INDEX "audit_entries_subjectId_idx" ON "audit_entries"("subjectId");

-- AddForeignKey
ALTER TABLE "deliveries" ADD CONSTRAINT "deliveries_runId_fkey" FOREIGN KEY ("runId") REFERENCES "runs"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- Earlier entries get their person's address: from the account, or for one that is gone from the entry of their joining.
UPDATE "audit_entries" SET "actorEmail" = known.email
FROM (
    SELECT "id", "email" FROM "users"
    UNION SELECT "subjectId", "subject" FROM "audit_entries" WHERE "action" = 'person.joined'
) AS known
WHERE "actorKind" = 'person' AND "actorId" = known.id;

-- Requests that still wait, and whose calls Signalbox is to make.
INSERT INTO "deliveries" ("runId")
SELECT "id" FROM "runs"
WHERE "source" = 'request' AND "finishedAt" IS NULL AND ("asker" LIKE '%"holder":%' OR "asker" LIKE '%"runId":%');
