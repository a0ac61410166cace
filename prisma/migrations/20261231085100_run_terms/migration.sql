-- CreateTable
CREATE TABLE "run_terms" (
    "runId" UUID NOT NULL,
    "term" BIGINT NOT NULL,

    CONSTRAINT "run_terms_pkey" PRIMARY KEY ("term","runId")
);

-- CreateIndex
CREATE INDEX "run_terms_runId_idx" ON "run_terms"("runId");

-- AddForeignKey
ALTER TABLE "run_terms" ADD CONSTRAINT "run_terms_runId_fkey" FOREIGN KEY ("runId") REFERENCES "runs"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- The runs that exist already get their terms in the background.
INSERT INTO "facts" ("name", "value")
SELECT 'runs-unindexed-below', '"ffffffff-ffff-ffff-ffff-ffffffffffff"' WHERE EXISTS (SELECT FROM "runs");
