-- AlterTable
ALTER TABLE "webhook_secrets" ADD COLUMN     "signature" TEXT,
ADD COLUMN     "signingSecret" TEXT,
ALTER COLUMN "hash" DROP NOT NULL;

-- CreateTable
CREATE TABLE "test_calls" (
    "id" TEXT NOT NULL,
    "flowId" TEXT NOT NULL,
    "step" TEXT NOT NULL,
    "personId" TEXT NOT NULL,
    "expiresAt" TIMESTAMP(3) NOT NULL,
    "heard" TEXT,
    "refusal" TEXT,

    CONSTRAINT "test_calls_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "test_calls_flowId_step_personId_key" ON "test_calls"("flowId", "step", "personId");

-- AddForeignKey
ALTER TABLE "test_calls" ADD CONSTRAINT "test_calls_flowId_fkey" FOREIGN KEY ("flowId") REFERENCES "flows"("id") ON DELETE CASCADE ON UPDATE CASCADE;
