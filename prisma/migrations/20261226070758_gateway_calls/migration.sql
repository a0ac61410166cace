-- AlterTable
ALTER TABLE "gateway_agents" DROP CONSTRAINT "gateway_agents_pkey",
ADD COLUMN     "id" TEXT NOT NULL,
ADD CONSTRAINT "gateway_agents_pkey" PRIMARY KEY ("id");

-- CreateTable
CREATE TABLE "cancelled_calls" (
    "key" TEXT NOT NULL,
    "at" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "cancelled_calls_pkey" PRIMARY KEY ("key")
);

-- CreateIndex
CREATE UNIQUE INDEX "gateway_agents_slug_key" ON "gateway_agents"("slug");
