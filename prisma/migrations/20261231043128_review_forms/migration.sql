-- AlterTable
ALTER TABLE "reviews" ADD COLUMN     "slackAt" TIMESTAMP(3),
ADD COLUMN     "slackChannel" TEXT,
ADD COLUMN     "values" TEXT;

-- CreateIndex
CREATE INDEX "reviews_slackAt_idx" ON "reviews"("slackAt");
