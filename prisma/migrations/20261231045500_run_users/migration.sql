-- AlterTable
ALTER TABLE "runs" ADD COLUMN     "userId" TEXT;

-- CreateIndex
CREATE INDEX "runs_userId_id_idx" ON "runs"("userId", "id");
