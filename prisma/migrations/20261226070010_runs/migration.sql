-- CreateTable
CREATE TABLE "public_chats" (
    "flowId" TEXT NOT NULL,
    "token" TEXT NOT NULL,
    "title" TEXT NOT NULL,
    "enabled" BOOLEAN NOT NULL,

    CONSTRAINT "public_chats_pkey" PRIMARY KEY ("flowId")
);

-- CreateTable
CREATE TABLE "replays" (
    "id" UUID NOT NULL,
    "flowId" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "pins" TEXT NOT NULL,
    "status" TEXT NOT NULL DEFAULT 'running',
    "total" INTEGER NOT NULL,
    "done" INTEGER NOT NULL DEFAULT 0,
    "groups" TEXT NOT NULL DEFAULT '[]',
    "updatedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "replays_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "reviews" (
    "id" UUID NOT NULL,
    "runId" UUID NOT NULL,
    "call" TEXT NOT NULL,
    "subject" TEXT NOT NULL,
    "reviewers" TEXT[],
    "status" TEXT NOT NULL DEFAULT 'pending',
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "dueAt" TIMESTAMP(3),
    "mailAt" TIMESTAMP(3),
    "decidedAt" TIMESTAMP(3),
    "decidedBy" TEXT,
    "comment" TEXT,

    CONSTRAINT "reviews_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "runs" (
    "id" UUID NOT NULL,
    "flowId" TEXT NOT NULL,
    "version" INTEGER,
    "pins" TEXT NOT NULL,
    "setup" TEXT,
    "source" TEXT NOT NULL,
    "trigger" TEXT NOT NULL,
    "chat" BOOLEAN NOT NULL,
    "startedBy" TEXT,
    "asker" TEXT,
    "idempotencyKey" TEXT,
    "status" TEXT NOT NULL,
    "outcome" TEXT,
    "failures" INTEGER NOT NULL DEFAULT 0,
    "flawed" BOOLEAN NOT NULL DEFAULT false,
    "inputTokens" DOUBLE PRECISION NOT NULL DEFAULT 0,
    "outputTokens" DOUBLE PRECISION NOT NULL DEFAULT 0,
    "taken" TEXT[],
    "undecided" TEXT[],
    "lastSeq" INTEGER NOT NULL,
    "turn" INTEGER NOT NULL DEFAULT 1,
    "turnAt" TIMESTAMP(3) NOT NULL,
    "lostTurns" INTEGER NOT NULL DEFAULT 0,
    "commandsSent" INTEGER NOT NULL DEFAULT 0,
    "commandsDone" INTEGER NOT NULL DEFAULT 0,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "finishedAt" TIMESTAMP(3),

    CONSTRAINT "runs_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "run_batches" (
    "runId" UUID NOT NULL,
    "lastSeq" INTEGER NOT NULL,
    "at" DOUBLE PRECISION NOT NULL,
    "events" TEXT NOT NULL,

    CONSTRAINT "run_batches_pkey" PRIMARY KEY ("runId","lastSeq")
);

-- CreateTable
CREATE TABLE "run_commands" (
    "runId" UUID NOT NULL,
    "number" INTEGER NOT NULL,
    "command" TEXT NOT NULL,

    CONSTRAINT "run_commands_pkey" PRIMARY KEY ("runId","number")
);

-- CreateTable
CREATE TABLE "workers" (
    "id" TEXT NOT NULL,
    "seenAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "workers_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "clocks" (
    "flowId" TEXT NOT NULL,
    "step" TEXT NOT NULL,
    "cron" TEXT NOT NULL,
    "timezone" TEXT NOT NULL,
    "nextAt" TIMESTAMP(3),
    "error" TEXT,

    CONSTRAINT "clocks_pkey" PRIMARY KEY ("flowId","step")
);

-- CreateTable
CREATE TABLE "webhook_secrets" (
    "flowId" TEXT NOT NULL,
    "step" TEXT NOT NULL,
    "hash" TEXT NOT NULL,

    CONSTRAINT "webhook_secrets_pkey" PRIMARY KEY ("flowId","step")
);

-- CreateIndex
CREATE UNIQUE INDEX "public_chats_token_key" ON "public_chats"("token");

-- CreateIndex
CREATE INDEX "replays_flowId_idx" ON "replays"("flowId");

-- CreateIndex
CREATE INDEX "reviews_status_id_idx" ON "reviews"("status", "id");

-- CreateIndex
CREATE INDEX "reviews_status_dueAt_idx" ON "reviews"("status", "dueAt");

-- CreateIndex
CREATE INDEX "reviews_mailAt_idx" ON "reviews"("mailAt");

-- CreateIndex
CREATE UNIQUE INDEX "reviews_runId_call_key" ON "reviews"("runId", "call");

-- CreateIndex
CREATE INDEX "runs_flowId_id_idx" ON "runs"("flowId", "id");

-- CreateIndex
CREATE INDEX "runs_status_flowId_id_idx" ON "runs"("status", "flowId", "id");

-- CreateIndex
CREATE INDEX "runs_flowId_source_id_idx" ON "runs"("flowId", "source", "id");

-- CreateIndex
CREATE INDEX "runs_flowId_trigger_id_idx" ON "runs"("flowId", "trigger", "id");

-- CreateIndex
CREATE INDEX "runs_flowId_version_id_idx" ON "runs"("flowId", "version", "id");

-- CreateIndex
CREATE INDEX "runs_flowId_flawed_id_idx" ON "runs"("flowId", "flawed", "id");

-- CreateIndex
CREATE UNIQUE INDEX "runs_flowId_idempotencyKey_key" ON "runs"("flowId", "idempotencyKey");

-- CreateIndex
CREATE INDEX "clocks_nextAt_idx" ON "clocks"("nextAt");

-- AddForeignKey
ALTER TABLE "public_chats" ADD CONSTRAINT "public_chats_flowId_fkey" FOREIGN KEY ("flowId") REFERENCES "flows"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "replays" ADD CONSTRAINT "replays_flowId_fkey" FOREIGN KEY ("flowId") REFERENCES "flows"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "reviews" ADD CONSTRAINT "reviews_runId_fkey" FOREIGN KEY ("runId") REFERENCES "runs"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "runs" ADD CONSTRAINT "runs_flowId_fkey" FOREIGN KEY ("flowId") REFERENCES "flows"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "run_batches" ADD CONSTRAINT "run_batches_runId_fkey" FOREIGN KEY ("runId") REFERENCES "runs"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "run_commands" ADD CONSTRAINT "run_commands_runId_fkey" FOREIGN KEY ("runId") REFERENCES "runs"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "clocks" ADD CONSTRAINT "clocks_flowId_fkey" FOREIGN KEY ("flowId") REFERENCES "flows"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "webhook_secrets" ADD CONSTRAINT "webhook_secrets_flowId_fkey" FOREIGN KEY ("flowId") REFERENCES "flows"("id") ON DELETE CASCADE ON UPDATE CASCADE;
