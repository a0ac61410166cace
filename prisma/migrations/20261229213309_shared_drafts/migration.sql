-- CreateTable
CREATE TABLE "draft_updates" (
    "flowId" TEXT NOT NULL,
    "seq" INTEGER NOT NULL,
    "token" TEXT NOT NULL,
    "lineage" TEXT NOT NULL,
    "data" BYTEA NOT NULL,

    CONSTRAINT "draft_updates_pkey" PRIMARY KEY ("flowId","seq")
);

-- AddForeignKey
ALTER TABLE "draft_updates" ADD CONSTRAINT "draft_updates_flowId_fkey" FOREIGN KEY ("flowId") REFERENCES "flows"("id") ON DELETE CASCADE ON UPDATE CASCADE;
