-- CreateEnum
CREATE TYPE "WhatsAppState" AS ENUM ('queued', 'sending', 'sent', 'failed');

-- CreateTable
CREATE TABLE "whatsapp_senders" (
    "id" TEXT NOT NULL,
    "userId" TEXT,
    "phone" TEXT,
    "name" TEXT,
    "runId" UUID,
    "openedBy" TEXT,
    "linesRead" INTEGER NOT NULL DEFAULT 0,
    "seqRead" INTEGER NOT NULL DEFAULT 0,
    "problem" TEXT,
    "dueAt" TIMESTAMP(3),
    "heldBy" TEXT,
    "heldUntil" TIMESTAMP(3),

    CONSTRAINT "whatsapp_senders_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "whatsapp_incoming" (
    "id" TEXT NOT NULL,
    "senderId" TEXT NOT NULL,
    "text" TEXT,
    "sentAt" TIMESTAMP(3) NOT NULL,
    "receivedAt" TIMESTAMP(3) NOT NULL,
    "place" INTEGER NOT NULL,

    CONSTRAINT "whatsapp_incoming_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "whatsapp_outgoing" (
    "id" TEXT NOT NULL,
    "runId" UUID NOT NULL,
    "senderId" TEXT,
    "step" TEXT,
    "to" TEXT NOT NULL,
    "text" TEXT NOT NULL,
    "state" "WhatsAppState" NOT NULL,
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "retryAt" TIMESTAMP(3),
    "messageId" TEXT,
    "error" TEXT,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "whatsapp_outgoing_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "whatsapp_statuses" (
    "messageId" TEXT NOT NULL,
    "error" TEXT,
    "receivedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "whatsapp_statuses_pkey" PRIMARY KEY ("messageId")
);

-- CreateIndex
CREATE UNIQUE INDEX "whatsapp_senders_userId_key" ON "whatsapp_senders"("userId");

-- CreateIndex
CREATE UNIQUE INDEX "whatsapp_senders_runId_key" ON "whatsapp_senders"("runId");

-- CreateIndex
CREATE INDEX "whatsapp_senders_phone_idx" ON "whatsapp_senders"("phone");

-- CreateIndex
CREATE INDEX "whatsapp_senders_dueAt_idx" ON "whatsapp_senders"("dueAt");

-- CreateIndex
CREATE INDEX "whatsapp_incoming_senderId_idx" ON "whatsapp_incoming"("senderId");

-- CreateIndex
CREATE INDEX "whatsapp_incoming_receivedAt_idx" ON "whatsapp_incoming"("receivedAt");

-- CreateIndex
CREATE INDEX "whatsapp_outgoing_runId_idx" ON "whatsapp_outgoing"("runId");

-- CreateIndex
CREATE INDEX "whatsapp_outgoing_senderId_state_idx" ON "whatsapp_outgoing"("senderId", "state");

-- CreateIndex
CREATE INDEX "whatsapp_outgoing_messageId_idx" ON "whatsapp_outgoing"("messageId");

-- CreateIndex
CREATE INDEX "whatsapp_outgoing_state_idx" ON "whatsapp_outgoing"("state");

-- CreateIndex
CREATE INDEX "whatsapp_statuses_receivedAt_idx" ON "whatsapp_statuses"("receivedAt");

-- AddForeignKey
ALTER TABLE "whatsapp_senders" ADD CONSTRAINT "whatsapp_senders_runId_fkey" FOREIGN KEY ("runId") REFERENCES "runs"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "whatsapp_incoming" ADD CONSTRAINT "whatsapp_incoming_senderId_fkey" FOREIGN KEY ("senderId") REFERENCES "whatsapp_senders"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "whatsapp_outgoing" ADD CONSTRAINT "whatsapp_outgoing_runId_fkey" FOREIGN KEY ("runId") REFERENCES "runs"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "whatsapp_outgoing" ADD CONSTRAINT "whatsapp_outgoing_senderId_fkey" FOREIGN KEY ("senderId") REFERENCES "whatsapp_senders"("id") ON DELETE SET NULL ON UPDATE CASCADE;
