-- AlterTable
ALTER TABLE "audit_entries" ADD COLUMN     "userId" TEXT;

-- AlterTable
ALTER TABLE "runs" ADD COLUMN     "fromPreview" BOOLEAN NOT NULL DEFAULT false;

-- CreateTable
CREATE TABLE "memory_values" (
    "flowId" TEXT NOT NULL,
    "isPreview" BOOLEAN NOT NULL,
    "ownerKind" TEXT NOT NULL,
    "owner" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "value" TEXT NOT NULL,
    "userId" TEXT,
    "updatedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "memory_values_pkey" PRIMARY KEY ("flowId","isPreview","ownerKind","owner","name")
);

-- CreateIndex
CREATE INDEX "memory_values_userId_idx" ON "memory_values"("userId");

-- CreateIndex
CREATE INDEX "memory_values_isPreview_updatedAt_idx" ON "memory_values"("isPreview", "updatedAt");

-- CreateIndex
CREATE INDEX "audit_entries_userId_idx" ON "audit_entries"("userId");

-- AddForeignKey
ALTER TABLE "memory_values" ADD CONSTRAINT "memory_values_flowId_fkey" FOREIGN KEY ("flowId") REFERENCES "flows"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- Audit entries outlive their runs. However a user's run is deleted, an erasure must still find the entries about it.
CREATE FUNCTION "mark_audit_entries_of_user"() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  UPDATE "audit_entries" SET "userId" = OLD."userId" WHERE "subjectId" = OLD."id"::text;
  RETURN NULL;
END $$;

CREATE TRIGGER "runs_mark_audit_entries" AFTER DELETE ON "runs"
FOR EACH ROW WHEN (OLD."userId" IS NOT NULL) EXECUTE FUNCTION "mark_audit_entries_of_user"();

UPDATE "runs" SET "fromPreview" = true WHERE "source" IN ('preview', 'rehearsal');
