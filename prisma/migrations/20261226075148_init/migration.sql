-- CreateEnum
CREATE TYPE "Role" AS ENUM ('tester', 'developer', 'admin');

-- CreateEnum
CREATE TYPE "CredentialKind" AS ENUM ('bearer', 'basic', 'header');

-- CreateTable
CREATE TABLE "users" (
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "email" TEXT NOT NULL,
    "emailVerified" BOOLEAN NOT NULL DEFAULT false,
    "image" TEXT,
    "role" "Role" NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updatedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "users_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "sessions" (
    "id" TEXT NOT NULL,
    "token" TEXT NOT NULL,
    "expiresAt" TIMESTAMP(3) NOT NULL,
    "ipAddress" TEXT,
    "userAgent" TEXT,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updatedAt" TIMESTAMP(3) NOT NULL,
    "userId" TEXT NOT NULL,

    CONSTRAINT "sessions_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "accounts" (
    "id" TEXT NOT NULL,
    "accountId" TEXT NOT NULL,
    "providerId" TEXT NOT NULL,
    "password" TEXT,
    "accessToken" TEXT,
    "refreshToken" TEXT,
    "idToken" TEXT,
    "accessTokenExpiresAt" TIMESTAMP(3),
    "refreshTokenExpiresAt" TIMESTAMP(3),
    "scope" TEXT,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updatedAt" TIMESTAMP(3) NOT NULL,
    "userId" TEXT NOT NULL,

    CONSTRAINT "accounts_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "verifications" (
    "id" TEXT NOT NULL,
    "identifier" TEXT NOT NULL,
    "value" TEXT NOT NULL,
    "expiresAt" TIMESTAMP(3) NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updatedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "verifications_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "invitations" (
    "id" TEXT NOT NULL,
    "email" TEXT NOT NULL,
    "role" "Role" NOT NULL,
    "tokenHash" TEXT NOT NULL,
    "expiresAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "invitations_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "audit_entries" (
    "id" BIGSERIAL NOT NULL,
    "at" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "action" TEXT NOT NULL,
    "actorKind" TEXT NOT NULL,
    "actorId" TEXT,
    "actorName" TEXT NOT NULL,
    "subject" TEXT NOT NULL,
    "subjectId" TEXT,
    "outcome" TEXT,
    "details" TEXT NOT NULL,

    CONSTRAINT "audit_entries_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "public_chats" (
    "flowId" TEXT NOT NULL,
    "token" TEXT NOT NULL,
    "title" TEXT NOT NULL,
    "enabled" BOOLEAN NOT NULL,

    CONSTRAINT "public_chats_pkey" PRIMARY KEY ("flowId")
);

-- CreateTable
CREATE TABLE "flows" (
    "id" TEXT NOT NULL,
    "slug" TEXT NOT NULL,
    "draft" TEXT NOT NULL,
    "revision" INTEGER NOT NULL DEFAULT 0,
    "name" TEXT NOT NULL,
    "description" TEXT NOT NULL,
    "stepCount" INTEGER NOT NULL,
    "triggers" TEXT[],
    "draftHash" TEXT NOT NULL,
    "latestHash" TEXT,
    "latestVersion" INTEGER,
    "publishedVersion" INTEGER,
    "publishedBefore" INTEGER[],
    "isEntryPolicy" BOOLEAN,
    "locked" BOOLEAN NOT NULL DEFAULT false,
    "updatedAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updatedBy" TEXT,

    CONSTRAINT "flows_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "flow_versions" (
    "id" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "document" TEXT NOT NULL,
    "isPolicy" BOOLEAN NOT NULL,
    "calls" TEXT[],
    "note" TEXT NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "createdBy" TEXT,
    "flowId" TEXT NOT NULL,

    CONSTRAINT "flow_versions_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "presences" (
    "id" TEXT NOT NULL,
    "flowId" TEXT NOT NULL,
    "personId" TEXT NOT NULL,
    "personName" TEXT NOT NULL,
    "expiresAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "presences_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "gateway_agents" (
    "id" TEXT NOT NULL,
    "slug" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "keyHash" TEXT NOT NULL,
    "keyHint" TEXT NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "gateway_agents_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "cancelled_calls" (
    "key" TEXT NOT NULL,
    "at" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "cancelled_calls_pkey" PRIMARY KEY ("key")
);

-- CreateTable
CREATE TABLE "api_keys" (
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "hash" TEXT NOT NULL,
    "hint" TEXT NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "createdBy" TEXT NOT NULL,
    "lastUsedAt" TIMESTAMP(3),

    CONSTRAINT "api_keys_pkey" PRIMARY KEY ("id")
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
    "name" TEXT,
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
CREATE TABLE "replays" (
    "id" UUID NOT NULL,
    "flowId" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "targets" TEXT NOT NULL,
    "status" TEXT NOT NULL DEFAULT 'running',
    "total" INTEGER NOT NULL,
    "done" INTEGER NOT NULL DEFAULT 0,
    "groups" TEXT NOT NULL DEFAULT '[]',
    "updatedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "replays_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "reviews" (
    "id" UUID NOT NULL,
    "runId" UUID NOT NULL,
    "call" TEXT NOT NULL,
    "title" TEXT NOT NULL,
    "agent" TEXT,
    "subject" TEXT NOT NULL,
    "reviewers" TEXT[],
    "status" TEXT NOT NULL DEFAULT 'pending',
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "dueAt" TIMESTAMP(3),
    "mailAt" TIMESTAMP(3),
    "decidedAt" TIMESTAMP(3),
    "decidedBy" TEXT,
    "comment" TEXT,

    CONSTRAINT "reviews_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "runs" (
    "id" UUID NOT NULL,
    "flowId" TEXT NOT NULL,
    "version" INTEGER,
    "pins" TEXT NOT NULL,
    "setup" TEXT,
    "source" TEXT NOT NULL,
    "trigger" TEXT NOT NULL,
    "chat" BOOLEAN NOT NULL,
    "startedBy" TEXT,
    "asker" TEXT,
    "idempotencyKey" TEXT,
    "status" TEXT NOT NULL,
    "outcome" TEXT,
    "failures" INTEGER NOT NULL DEFAULT 0,
    "flawed" BOOLEAN NOT NULL DEFAULT false,
    "inputTokens" DOUBLE PRECISION NOT NULL DEFAULT 0,
    "outputTokens" DOUBLE PRECISION NOT NULL DEFAULT 0,
    "taken" TEXT[],
    "undecided" TEXT[],
    "lastSeq" INTEGER NOT NULL,
    "turn" INTEGER NOT NULL DEFAULT 1,
    "turnAt" TIMESTAMP(3) NOT NULL,
    "lostTurns" INTEGER NOT NULL DEFAULT 0,
    "commandsSent" INTEGER NOT NULL DEFAULT 0,
    "commandsDone" INTEGER NOT NULL DEFAULT 0,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "finishedAt" TIMESTAMP(3),

    CONSTRAINT "runs_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "run_batches" (
    "runId" UUID NOT NULL,
    "lastSeq" INTEGER NOT NULL,
    "at" DOUBLE PRECISION NOT NULL,
    "events" TEXT NOT NULL,

    CONSTRAINT "run_batches_pkey" PRIMARY KEY ("runId","lastSeq")
);

-- CreateTable
CREATE TABLE "run_commands" (
    "runId" UUID NOT NULL,
    "number" INTEGER NOT NULL,
    "command" TEXT NOT NULL,

    CONSTRAINT "run_commands_pkey" PRIMARY KEY ("runId","number")
);

-- CreateTable
CREATE TABLE "workers" (
    "id" TEXT NOT NULL,
    "seenAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "workers_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "facts" (
    "name" TEXT NOT NULL,
    "value" TEXT NOT NULL,

    CONSTRAINT "facts_pkey" PRIMARY KEY ("name")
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

-- CreateTable
CREATE TABLE "clocks" (
    "flowId" TEXT NOT NULL,
    "step" TEXT NOT NULL,
    "cron" TEXT NOT NULL,
    "timezone" TEXT NOT NULL,
    "nextAt" TIMESTAMP(3),
    "error" TEXT,

    CONSTRAINT "clocks_pkey" PRIMARY KEY ("flowId","step")
);

-- CreateTable
CREATE TABLE "webhook_secrets" (
    "flowId" TEXT NOT NULL,
    "step" TEXT NOT NULL,
    "hash" TEXT NOT NULL,

    CONSTRAINT "webhook_secrets_pkey" PRIMARY KEY ("flowId","step")
);

-- CreateIndex
CREATE UNIQUE INDEX "users_email_key" ON "users"("email");

-- CreateIndex
CREATE UNIQUE INDEX "sessions_token_key" ON "sessions"("token");

-- CreateIndex
CREATE INDEX "sessions_userId_idx" ON "sessions"("userId");

-- CreateIndex
CREATE INDEX "accounts_userId_idx" ON "accounts"("userId");

-- CreateIndex
CREATE INDEX "verifications_identifier_idx" ON "verifications"("identifier");

-- CreateIndex
CREATE UNIQUE INDEX "invitations_email_key" ON "invitations"("email");

-- CreateIndex
CREATE UNIQUE INDEX "invitations_tokenHash_key" ON "invitations"("tokenHash");

-- CreateIndex
CREATE INDEX "audit_entries_action_id_idx" ON "audit_entries"("action", "id");

-- CreateIndex
CREATE INDEX "audit_entries_at_idx" ON "audit_entries"("at");

-- CreateIndex
CREATE UNIQUE INDEX "public_chats_token_key" ON "public_chats"("token");

-- CreateIndex
CREATE UNIQUE INDEX "flows_slug_key" ON "flows"("slug");

-- CreateIndex
CREATE UNIQUE INDEX "flows_isEntryPolicy_key" ON "flows"("isEntryPolicy");

-- CreateIndex
CREATE UNIQUE INDEX "flow_versions_flowId_number_key" ON "flow_versions"("flowId", "number");

-- CreateIndex
CREATE INDEX "presences_flowId_idx" ON "presences"("flowId");

-- CreateIndex
CREATE UNIQUE INDEX "gateway_agents_slug_key" ON "gateway_agents"("slug");

-- CreateIndex
CREATE UNIQUE INDEX "gateway_agents_keyHash_key" ON "gateway_agents"("keyHash");

-- CreateIndex
CREATE UNIQUE INDEX "api_keys_hash_key" ON "api_keys"("hash");

-- CreateIndex
CREATE UNIQUE INDEX "knowledge_files_baseSlug_name_key" ON "knowledge_files"("baseSlug", "name");

-- CreateIndex
CREATE INDEX "passages_words_idx" ON "passages" USING GIN ("words");

-- CreateIndex
CREATE INDEX "replays_flowId_idx" ON "replays"("flowId");

-- CreateIndex
CREATE INDEX "reviews_status_id_idx" ON "reviews"("status", "id");

-- CreateIndex
CREATE INDEX "reviews_status_dueAt_idx" ON "reviews"("status", "dueAt");

-- CreateIndex
CREATE INDEX "reviews_mailAt_idx" ON "reviews"("mailAt");

-- CreateIndex
CREATE UNIQUE INDEX "reviews_runId_call_key" ON "reviews"("runId", "call");

-- CreateIndex
CREATE INDEX "runs_flowId_id_idx" ON "runs"("flowId", "id");

-- CreateIndex
CREATE INDEX "runs_status_flowId_id_idx" ON "runs"("status", "flowId", "id");

-- CreateIndex
CREATE INDEX "runs_flowId_source_id_idx" ON "runs"("flowId", "source", "id");

-- CreateIndex
CREATE INDEX "runs_flowId_trigger_id_idx" ON "runs"("flowId", "trigger", "id");

-- CreateIndex
CREATE INDEX "runs_flowId_version_id_idx" ON "runs"("flowId", "version", "id");

-- CreateIndex
CREATE INDEX "runs_flowId_flawed_id_idx" ON "runs"("flowId", "flawed", "id");

-- CreateIndex
CREATE INDEX "runs_taken_idx" ON "runs" USING GIN ("taken");

-- CreateIndex
CREATE INDEX "runs_undecided_idx" ON "runs" USING GIN ("undecided");

-- CreateIndex
CREATE UNIQUE INDEX "runs_flowId_idempotencyKey_key" ON "runs"("flowId", "idempotencyKey");

-- CreateIndex
CREATE INDEX "clocks_nextAt_idx" ON "clocks"("nextAt");

-- AddForeignKey
ALTER TABLE "sessions" ADD CONSTRAINT "sessions_userId_fkey" FOREIGN KEY ("userId") REFERENCES "users"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "accounts" ADD CONSTRAINT "accounts_userId_fkey" FOREIGN KEY ("userId") REFERENCES "users"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "public_chats" ADD CONSTRAINT "public_chats_flowId_fkey" FOREIGN KEY ("flowId") REFERENCES "flows"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "flow_versions" ADD CONSTRAINT "flow_versions_flowId_fkey" FOREIGN KEY ("flowId") REFERENCES "flows"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "knowledge_files" ADD CONSTRAINT "knowledge_files_baseSlug_fkey" FOREIGN KEY ("baseSlug") REFERENCES "knowledge_bases"("slug") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "passages" ADD CONSTRAINT "passages_fileId_fkey" FOREIGN KEY ("fileId") REFERENCES "knowledge_files"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "replays" ADD CONSTRAINT "replays_flowId_fkey" FOREIGN KEY ("flowId") REFERENCES "flows"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "reviews" ADD CONSTRAINT "reviews_runId_fkey" FOREIGN KEY ("runId") REFERENCES "runs"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "runs" ADD CONSTRAINT "runs_flowId_fkey" FOREIGN KEY ("flowId") REFERENCES "flows"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "run_batches" ADD CONSTRAINT "run_batches_runId_fkey" FOREIGN KEY ("runId") REFERENCES "runs"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "run_commands" ADD CONSTRAINT "run_commands_runId_fkey" FOREIGN KEY ("runId") REFERENCES "runs"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "mcp_tools" ADD CONSTRAINT "mcp_tools_serverSlug_fkey" FOREIGN KEY ("serverSlug") REFERENCES "mcp_servers"("slug") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "clocks" ADD CONSTRAINT "clocks_flowId_fkey" FOREIGN KEY ("flowId") REFERENCES "flows"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "webhook_secrets" ADD CONSTRAINT "webhook_secrets_flowId_fkey" FOREIGN KEY ("flowId") REFERENCES "flows"("id") ON DELETE CASCADE ON UPDATE CASCADE;
