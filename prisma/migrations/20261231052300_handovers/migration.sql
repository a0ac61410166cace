-- CreateTable
CREATE TABLE "handovers" (
    "id" UUID NOT NULL,
    "runId" UUID NOT NULL,
    "execution" INTEGER NOT NULL,
    "title" TEXT NOT NULL,
    "people" TEXT[],
    "timeoutMinutes" DOUBLE PRECISION NOT NULL,
    "mayReturn" BOOLEAN NOT NULL,
    "facts" TEXT NOT NULL,
    "status" TEXT NOT NULL DEFAULT 'waiting',
    "personId" TEXT,
    "personName" TEXT,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "dueAt" TIMESTAMP(3),

    CONSTRAINT "handovers_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "handovers_status_id_idx" ON "handovers"("status", "id");

-- CreateIndex
CREATE INDEX "handovers_dueAt_idx" ON "handovers"("dueAt");

-- CreateIndex
CREATE INDEX "handovers_personId_idx" ON "handovers"("personId");

-- CreateIndex
CREATE UNIQUE INDEX "handovers_runId_execution_key" ON "handovers"("runId", "execution");

-- AddForeignKey
ALTER TABLE "handovers" ADD CONSTRAINT "handovers_runId_fkey" FOREIGN KEY ("runId") REFERENCES "runs"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "handovers" ADD CONSTRAINT "handovers_personId_fkey" FOREIGN KEY ("personId") REFERENCES "users"("id") ON DELETE SET NULL ON UPDATE CASCADE;
