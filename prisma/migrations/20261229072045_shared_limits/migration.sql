-- AlterTable
ALTER TABLE "runs" DROP COLUMN "firstWorker";

-- CreateTable
CREATE TABLE "places" (
    "name" TEXT NOT NULL,
    "version" DOUBLE PRECISION NOT NULL,
    "lines" TEXT NOT NULL,

    CONSTRAINT "places_pkey" PRIMARY KEY ("name")
);

-- CreateTable
CREATE TABLE "rate_counts" (
    "key" TEXT NOT NULL,
    "count" INTEGER NOT NULL,
    "endsAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "rate_counts_pkey" PRIMARY KEY ("key")
);
