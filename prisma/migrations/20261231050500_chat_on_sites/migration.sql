-- AlterTable
ALTER TABLE "public_chats" ADD COLUMN     "colour" TEXT NOT NULL DEFAULT '#2457c5',
ADD COLUMN     "openInputs" TEXT[] DEFAULT ARRAY[]::TEXT[],
ADD COLUMN     "origins" TEXT[] DEFAULT ARRAY[]::TEXT[],
ADD COLUMN     "signingSecret" TEXT,
ADD COLUMN     "suggestions" TEXT[] DEFAULT ARRAY[]::TEXT[];

-- CreateTable
CREATE TABLE "chat_ratings" (
    "runId" UUID NOT NULL,
    "position" INTEGER NOT NULL,
    "rating" TEXT NOT NULL,
    "ratedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "chat_ratings_pkey" PRIMARY KEY ("runId","position")
);

-- CreateIndex
CREATE INDEX "chat_ratings_rating_runId_idx" ON "chat_ratings"("rating", "runId");

-- AddForeignKey
ALTER TABLE "chat_ratings" ADD CONSTRAINT "chat_ratings_runId_fkey" FOREIGN KEY ("runId") REFERENCES "runs"("id") ON DELETE CASCADE ON UPDATE CASCADE;
