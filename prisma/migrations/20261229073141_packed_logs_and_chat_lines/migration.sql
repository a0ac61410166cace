-- AlterTable
ALTER TABLE "run_batches" ADD COLUMN     "bytes" INTEGER,
ADD COLUMN     "packed" BYTEA,
ALTER COLUMN "events" DROP NOT NULL;

-- AlterTable
ALTER TABLE "run_commands" ADD COLUMN     "key" TEXT;

-- CreateTable
CREATE TABLE "chat_views" (
    "runId" UUID NOT NULL,
    "seq" INTEGER NOT NULL,
    "state" TEXT NOT NULL,

    CONSTRAINT "chat_views_pkey" PRIMARY KEY ("runId")
);

-- CreateTable
CREATE TABLE "chat_lines" (
    "runId" UUID NOT NULL,
    "position" INTEGER NOT NULL,
    "line" TEXT NOT NULL,

    CONSTRAINT "chat_lines_pkey" PRIMARY KEY ("runId","position")
);

-- CreateIndex
CREATE UNIQUE INDEX "run_commands_runId_key_key" ON "run_commands"("runId", "key");

-- AddForeignKey
ALTER TABLE "chat_views" ADD CONSTRAINT "chat_views_runId_fkey" FOREIGN KEY ("runId") REFERENCES "runs"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "chat_lines" ADD CONSTRAINT "chat_lines_runId_fkey" FOREIGN KEY ("runId") REFERENCES "chat_views"("runId") ON DELETE CASCADE ON UPDATE CASCADE;

-- A message's key stood at the start of its command.
UPDATE "run_commands" SET "key" = substring("command" FROM '^\{"key":"([^"]+)"') WHERE "command" LIKE '{"key":"%';
