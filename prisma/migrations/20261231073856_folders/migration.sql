-- AlterTable
ALTER TABLE "flows" ADD COLUMN     "folderId" TEXT,
ADD COLUMN     "ownerId" TEXT,
ADD COLUMN     "tags" TEXT[] DEFAULT ARRAY[]::TEXT[];

-- AlterTable
ALTER TABLE "runs" ADD COLUMN     "originId" TEXT;

-- CreateTable
CREATE TABLE "folders" (
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "isLimited" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "folders_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "folder_members" (
    "folderId" TEXT NOT NULL,
    "personId" TEXT NOT NULL,

    CONSTRAINT "folder_members_pkey" PRIMARY KEY ("folderId","personId")
);

-- CreateIndex
CREATE INDEX "folder_members_personId_idx" ON "folder_members"("personId");

-- CreateIndex
CREATE INDEX "flows_folderId_idx" ON "flows"("folderId");

-- CreateIndex
CREATE INDEX "runs_originId_idx" ON "runs"("originId");

-- AddForeignKey
ALTER TABLE "flows" ADD CONSTRAINT "flows_folderId_fkey" FOREIGN KEY ("folderId") REFERENCES "folders"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "flows" ADD CONSTRAINT "flows_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "users"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "folder_members" ADD CONSTRAINT "folder_members_folderId_fkey" FOREIGN KEY ("folderId") REFERENCES "folders"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "folder_members" ADD CONSTRAINT "folder_members_personId_fkey" FOREIGN KEY ("personId") REFERENCES "users"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "runs" ADD CONSTRAINT "runs_originId_fkey" FOREIGN KEY ("originId") REFERENCES "flows"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- A flow's first owner is whoever made it.
UPDATE "flows" SET "ownerId" = "users"."id"
FROM "audit_entries" JOIN "users" ON "users"."id" = "actorId"
WHERE "action" = 'flow.created' AND "subjectId" = "flows"."id";

-- Each run that another waited for gets the flow that began the chain.
WITH RECURSIVE "asked" AS MATERIALIZED (
    SELECT "id", substring("asker" from '"runId":"([0-9a-f-]{36})"')::uuid AS "by" FROM "runs" WHERE "asker" LIKE '%"runId":"%'
), "chain" AS (
    SELECT "asked"."id", "runs"."flowId" AS "origin" FROM "asked" JOIN "runs" ON "runs"."id" = "asked"."by"
    WHERE coalesce("runs"."asker", '') NOT LIKE '%"runId":"%'
    UNION ALL
    SELECT "asked"."id", "origin" FROM "asked" JOIN "chain" ON "chain"."id" = "asked"."by"
)
UPDATE "runs" SET "originId" = "origin" FROM "chain" WHERE "chain"."id" = "runs"."id";
