-- CreateEnum
CREATE TYPE "SignInNeed" AS ENUM ('password', 'code');

-- CreateTable
CREATE TABLE "two_steps" (
    "userId" TEXT NOT NULL,
    "sealedSecret" TEXT NOT NULL,
    "confirmed" BOOLEAN NOT NULL DEFAULT false,
    "lastPeriod" INTEGER NOT NULL DEFAULT 0,
    "backupHashes" TEXT[],
    "failures" INTEGER NOT NULL DEFAULT 0,
    "lockedUntil" TIMESTAMP(3),

    CONSTRAINT "two_steps_pkey" PRIMARY KEY ("userId")
);

-- CreateTable
CREATE TABLE "pending_sign_ins" (
    "tokenHash" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "needs" "SignInNeed" NOT NULL,
    "providerId" TEXT,
    "accountId" TEXT,
    "expiresAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "pending_sign_ins_pkey" PRIMARY KEY ("tokenHash")
);

-- CreateTable
CREATE TABLE "password_resets" (
    "userId" TEXT NOT NULL,
    "tokenHash" TEXT NOT NULL,
    "sentAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "password_resets_pkey" PRIMARY KEY ("userId")
);

-- CreateTable
CREATE TABLE "removed_people" (
    "email" TEXT NOT NULL,
    "accountIds" TEXT[],

    CONSTRAINT "removed_people_pkey" PRIMARY KEY ("email")
);

-- CreateIndex
CREATE INDEX "pending_sign_ins_userId_idx" ON "pending_sign_ins"("userId");

-- CreateIndex
CREATE UNIQUE INDEX "password_resets_tokenHash_key" ON "password_resets"("tokenHash");

-- CreateIndex
CREATE UNIQUE INDEX "accounts_providerId_accountId_key" ON "accounts"("providerId", "accountId");

-- AddForeignKey
ALTER TABLE "two_steps" ADD CONSTRAINT "two_steps_userId_fkey" FOREIGN KEY ("userId") REFERENCES "users"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "pending_sign_ins" ADD CONSTRAINT "pending_sign_ins_userId_fkey" FOREIGN KEY ("userId") REFERENCES "users"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "password_resets" ADD CONSTRAINT "password_resets_userId_fkey" FOREIGN KEY ("userId") REFERENCES "users"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- Those who were removed before this table existed.
INSERT INTO "removed_people" ("email", "accountIds")
SELECT DISTINCT "subject", '{}'::text[] FROM "audit_entries"
WHERE "action" = 'person.removed' AND "subject" NOT IN (SELECT "email" FROM "users");
