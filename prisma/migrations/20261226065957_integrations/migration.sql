-- CreateEnum
CREATE TYPE "CredentialKind" AS ENUM ('bearer', 'basic', 'header');

-- CreateTable
CREATE TABLE "gateway_agents" (
    "slug" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "keyHash" TEXT NOT NULL,
    "keyHint" TEXT NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "gateway_agents_pkey" PRIMARY KEY ("slug")
);

-- CreateTable
CREATE TABLE "knowledge_bases" (
    "slug" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "language" TEXT NOT NULL,

    CONSTRAINT "knowledge_bases_pkey" PRIMARY KEY ("slug")
);

-- CreateTable
CREATE TABLE "knowledge_files" (
    "id" TEXT NOT NULL,
    "baseSlug" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "bytes" INTEGER NOT NULL,
    "passageCount" INTEGER NOT NULL,
    "addedAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "knowledge_files_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "passages" (
    "fileId" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "page" INTEGER,
    "text" TEXT NOT NULL,
    "words" tsvector NOT NULL,

    CONSTRAINT "passages_pkey" PRIMARY KEY ("fileId","position")
);

-- CreateTable
CREATE TABLE "allowed_hosts" (
    "host" TEXT NOT NULL,

    CONSTRAINT "allowed_hosts_pkey" PRIMARY KEY ("host")
);

-- CreateTable
CREATE TABLE "credentials" (
    "name" TEXT NOT NULL,
    "kind" "CredentialKind" NOT NULL,
    "host" TEXT NOT NULL,
    "label" TEXT NOT NULL,
    "sealedSecret" TEXT NOT NULL,

    CONSTRAINT "credentials_pkey" PRIMARY KEY ("name")
);

-- CreateTable
CREATE TABLE "mcp_servers" (
    "slug" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "address" TEXT NOT NULL,
    "secretNames" TEXT[],
    "sealedSecrets" TEXT,
    "timeoutSeconds" INTEGER NOT NULL,
    "problem" TEXT,

    CONSTRAINT "mcp_servers_pkey" PRIMARY KEY ("slug")
);

-- CreateTable
CREATE TABLE "mcp_tools" (
    "serverSlug" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "definition" TEXT NOT NULL,
    "safeToRepeat" BOOLEAN,

    CONSTRAINT "mcp_tools_pkey" PRIMARY KEY ("serverSlug","name")
);

-- CreateIndex
CREATE UNIQUE INDEX "gateway_agents_keyHash_key" ON "gateway_agents"("keyHash");

-- CreateIndex
CREATE UNIQUE INDEX "knowledge_files_baseSlug_name_key" ON "knowledge_files"("baseSlug", "name");

-- CreateIndex
CREATE INDEX "passages_words_idx" ON "passages" USING GIN ("words");

-- AddForeignKey
ALTER TABLE "knowledge_files" ADD CONSTRAINT "knowledge_files_baseSlug_fkey" FOREIGN KEY ("baseSlug") REFERENCES "knowledge_bases"("slug") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "passages" ADD CONSTRAINT "passages_fileId_fkey" FOREIGN KEY ("fileId") REFERENCES "knowledge_files"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "mcp_tools" ADD CONSTRAINT "mcp_tools_serverSlug_fkey" FOREIGN KEY ("serverSlug") REFERENCES "mcp_servers"("slug") ON DELETE CASCADE ON UPDATE CASCADE;
