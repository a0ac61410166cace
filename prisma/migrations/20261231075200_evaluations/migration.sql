-- CreateTable
CREATE TABLE "data_sets" (
    "id" UUID NOT NULL,
    "flowId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "source" TEXT NOT NULL,
    "reading" TEXT NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "createdBy" TEXT NOT NULL,

    CONSTRAINT "data_sets_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "data_rows" (
    "id" UUID NOT NULL,
    "dataSetId" UUID NOT NULL,
    "position" INTEGER NOT NULL,
    "row" TEXT NOT NULL,
    "runId" UUID,
    "userId" TEXT,

    CONSTRAINT "data_rows_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "evaluations" (
    "id" UUID NOT NULL,
    "dataSetId" UUID NOT NULL,
    "plan" TEXT NOT NULL,
    "variants" TEXT NOT NULL,
    "draft" TEXT,
    "status" TEXT NOT NULL,
    "problem" TEXT,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "createdBy" TEXT NOT NULL,

    CONSTRAINT "evaluations_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "evaluation_results" (
    "id" UUID NOT NULL,
    "evaluationId" UUID NOT NULL,
    "rowId" UUID NOT NULL,
    "position" INTEGER NOT NULL,
    "variant" INTEGER NOT NULL,
    "workerId" TEXT,
    "claims" INTEGER NOT NULL DEFAULT 0,
    "hasActed" BOOLEAN NOT NULL DEFAULT false,
    "verdict" TEXT,
    "result" TEXT,
    "answer" TEXT,

    CONSTRAINT "evaluation_results_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "data_sets_flowId_idx" ON "data_sets"("flowId");

-- CreateIndex
CREATE INDEX "data_rows_userId_idx" ON "data_rows"("userId");

-- CreateIndex
CREATE UNIQUE INDEX "data_rows_dataSetId_position_key" ON "data_rows"("dataSetId", "position");

-- CreateIndex
CREATE INDEX "evaluations_dataSetId_idx" ON "evaluations"("dataSetId");

-- CreateIndex
CREATE INDEX "evaluations_status_idx" ON "evaluations"("status");

-- CreateIndex
CREATE INDEX "evaluation_results_evaluationId_verdict_position_variant_idx" ON "evaluation_results"("evaluationId", "verdict", "position", "variant");

-- CreateIndex
CREATE INDEX "evaluation_results_rowId_idx" ON "evaluation_results"("rowId");

-- AddForeignKey
ALTER TABLE "data_sets" ADD CONSTRAINT "data_sets_flowId_fkey" FOREIGN KEY ("flowId") REFERENCES "flows"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "data_rows" ADD CONSTRAINT "data_rows_dataSetId_fkey" FOREIGN KEY ("dataSetId") REFERENCES "data_sets"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "evaluations" ADD CONSTRAINT "evaluations_dataSetId_fkey" FOREIGN KEY ("dataSetId") REFERENCES "data_sets"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "evaluation_results" ADD CONSTRAINT "evaluation_results_evaluationId_fkey" FOREIGN KEY ("evaluationId") REFERENCES "evaluations"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "evaluation_results" ADD CONSTRAINT "evaluation_results_rowId_fkey" FOREIGN KEY ("rowId") REFERENCES "data_rows"("id") ON DELETE CASCADE ON UPDATE CASCADE;
