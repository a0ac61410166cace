-- AlterTable
ALTER TABLE "flow_versions" ADD COLUMN     "watchesFailures" BOOLEAN NOT NULL DEFAULT false;

-- CreateTable
CREATE TABLE "retries" (
    "runId" UUID NOT NULL,
    "ofRunId" UUID,
    "answers" TEXT NOT NULL,

    CONSTRAINT "retries_pkey" PRIMARY KEY ("runId")
);

-- CreateTable
CREATE TABLE "failure_notices" (
    "runId" UUID NOT NULL,

    CONSTRAINT "failure_notices_pkey" PRIMARY KEY ("runId")
);

-- CreateIndex
CREATE UNIQUE INDEX "retries_ofRunId_key" ON "retries"("ofRunId");

-- AddForeignKey
ALTER TABLE "retries" ADD CONSTRAINT "retries_runId_fkey" FOREIGN KEY ("runId") REFERENCES "runs"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "retries" ADD CONSTRAINT "retries_ofRunId_fkey" FOREIGN KEY ("ofRunId") REFERENCES "runs"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "failure_notices" ADD CONSTRAINT "failure_notices_runId_fkey" FOREIGN KEY ("runId") REFERENCES "runs"("id") ON DELETE CASCADE ON UPDATE CASCADE;
