-- AlterTable
ALTER TABLE "invitations" ADD COLUMN     "issuerId" TEXT;

-- The audit log says who issued each invitation. Those of someone who is not an admin any more are withdrawn.
UPDATE "invitations" SET "issuerId" = (
    SELECT "actorId" FROM "audit_entries" WHERE "action" = 'person.invited' AND "subject" = "invitations"."email"
    ORDER BY "id" DESC LIMIT 1
);
WITH "withdrawn" AS (
    DELETE FROM "invitations"
    WHERE NOT EXISTS (SELECT FROM "users" WHERE "users"."id" = "issuerId" AND "users"."role" = 'admin')
    RETURNING "email"
)
INSERT INTO "audit_entries" ("at", "action", "actorKind", "actorName", "subject", "details")
SELECT now() AT TIME ZONE 'utc', 'person.invitation-withdrawn', 'system', 'Signalbox', "email",
    '{"reason":"Its issuer is not an admin any more"}'
FROM "withdrawn";
ALTER TABLE "invitations" ALTER COLUMN "issuerId" SET NOT NULL;

-- CreateTable
CREATE TABLE "kept_versions" (
    "id" TEXT NOT NULL,
    "flowId" TEXT NOT NULL,
    "slug" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "document" TEXT NOT NULL,
    "keptAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "kept_versions_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "kept_versions_flowId_number_key" ON "kept_versions"("flowId", "number");

-- AddForeignKey
ALTER TABLE "invitations" ADD CONSTRAINT "invitations_issuerId_fkey" FOREIGN KEY ("issuerId") REFERENCES "users"("id") ON DELETE CASCADE ON UPDATE CASCADE;
