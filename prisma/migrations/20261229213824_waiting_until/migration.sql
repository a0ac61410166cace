-- AlterTable
ALTER TABLE "runs" ADD COLUMN     "waitingUntil" TIMESTAMP(3);

-- CreateIndex
CREATE INDEX "runs_waitingUntil_idx" ON "runs"("waitingUntil");
