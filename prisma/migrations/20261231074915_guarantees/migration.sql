-- AlterTable
ALTER TABLE "replays" ADD COLUMN     "breaches" TEXT NOT NULL DEFAULT '[]';

-- AlterTable
ALTER TABLE "runs" ADD COLUMN     "brokeGuarantee" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "brokenGuarantees" TEXT[] DEFAULT ARRAY[]::TEXT[];

-- CreateIndex
CREATE INDEX "runs_flowId_brokeGuarantee_id_idx" ON "runs"("flowId", "brokeGuarantee", "id");
