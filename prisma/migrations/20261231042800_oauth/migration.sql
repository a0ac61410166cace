-- AlterEnum
ALTER TYPE "CredentialKind" ADD VALUE 'oauth';

-- AlterTable
ALTER TABLE "credentials" ALTER COLUMN "sealedSecret" DROP NOT NULL;

-- CreateTable
CREATE TABLE "oauth_connections" (
    "id" TEXT NOT NULL,
    "credentialName" TEXT,
    "serverSlug" TEXT,
    "target" TEXT NOT NULL,
    "settings" TEXT NOT NULL,
    "sealedSecret" TEXT,
    "issuer" TEXT,
    "sealedGrant" TEXT,
    "signedInBy" TEXT,
    "hasEnded" BOOLEAN NOT NULL DEFAULT false,
    "problem" TEXT,
    "leasedUntil" TIMESTAMPTZ(3),

    CONSTRAINT "oauth_connections_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "oauth_sign_ins" (
    "stateHash" TEXT NOT NULL,
    "connectionId" TEXT NOT NULL,
    "personId" TEXT NOT NULL,
    "sealedProof" TEXT NOT NULL,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "oauth_sign_ins_pkey" PRIMARY KEY ("stateHash")
);

-- CreateIndex
CREATE UNIQUE INDEX "oauth_connections_credentialName_key" ON "oauth_connections"("credentialName");

-- CreateIndex
CREATE UNIQUE INDEX "oauth_connections_serverSlug_key" ON "oauth_connections"("serverSlug");

-- AddForeignKey
ALTER TABLE "oauth_connections" ADD CONSTRAINT "oauth_connections_credentialName_fkey" FOREIGN KEY ("credentialName") REFERENCES "credentials"("name") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "oauth_connections" ADD CONSTRAINT "oauth_connections_serverSlug_fkey" FOREIGN KEY ("serverSlug") REFERENCES "mcp_servers"("slug") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "oauth_sign_ins" ADD CONSTRAINT "oauth_sign_ins_connectionId_fkey" FOREIGN KEY ("connectionId") REFERENCES "oauth_connections"("id") ON DELETE CASCADE ON UPDATE CASCADE;
