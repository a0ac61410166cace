-- AlterTable
ALTER TABLE "runs" ADD COLUMN     "cost" DOUBLE PRECISION DEFAULT 0;

-- CreateTable
CREATE TABLE "model_prices" (
    "provider" TEXT NOT NULL,
    "model" TEXT NOT NULL,
    "input" DOUBLE PRECISION NOT NULL,
    "cachedInput" DOUBLE PRECISION,
    "output" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "model_prices_pkey" PRIMARY KEY ("provider","model")
);

-- CreateTable
CREATE TABLE "budgets" (
    "id" TEXT NOT NULL,
    "flowId" TEXT,
    "daily" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "budgets_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "spending" (
    "day" TEXT NOT NULL,
    "flowId" TEXT NOT NULL,
    "isOutermost" BOOLEAN NOT NULL,
    "provider" TEXT NOT NULL,
    "model" TEXT NOT NULL,
    "cost" DECIMAL(30,12) NOT NULL,
    "estimate" DECIMAL(30,12) NOT NULL,
    "requests" INTEGER NOT NULL,
    "unknownRequests" INTEGER NOT NULL,

    CONSTRAINT "spending_pkey" PRIMARY KEY ("day","flowId","isOutermost","provider","model")
);

-- CreateIndex
CREATE UNIQUE INDEX "budgets_flowId_key" ON "budgets"("flowId");

-- AddForeignKey
ALTER TABLE "budgets" ADD CONSTRAINT "budgets_flowId_fkey" FOREIGN KEY ("flowId") REFERENCES "flows"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- There were no prices when these ran.
UPDATE "runs" SET "cost" = NULL WHERE "inputTokens" + "outputTokens" > 0;
