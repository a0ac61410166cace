-- CreateTable
CREATE TABLE "files" (
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "type" TEXT NOT NULL,
    "size" INTEGER NOT NULL,
    "contentId" UUID NOT NULL,
    "uploadedBy" TEXT,
    "keepUntil" TIMESTAMP(3),

    CONSTRAINT "files_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "run_files" (
    "runId" UUID NOT NULL,
    "fileId" TEXT NOT NULL,

    CONSTRAINT "run_files_pkey" PRIMARY KEY ("runId","fileId")
);

-- CreateTable
CREATE TABLE "file_contents" (
    "id" UUID NOT NULL,
    "sha256" TEXT,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "file_contents_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "file_chunks" (
    "contentId" UUID NOT NULL,
    "number" INTEGER NOT NULL,
    "bytes" BYTEA NOT NULL,

    CONSTRAINT "file_chunks_pkey" PRIMARY KEY ("contentId","number")
);

-- CreateIndex
CREATE INDEX "files_contentId_idx" ON "files"("contentId");

-- CreateIndex
CREATE INDEX "run_files_fileId_idx" ON "run_files"("fileId");

-- CreateIndex
CREATE UNIQUE INDEX "file_contents_sha256_key" ON "file_contents"("sha256");

-- AddForeignKey
ALTER TABLE "files" ADD CONSTRAINT "files_contentId_fkey" FOREIGN KEY ("contentId") REFERENCES "file_contents"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "run_files" ADD CONSTRAINT "run_files_runId_fkey" FOREIGN KEY ("runId") REFERENCES "runs"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "run_files" ADD CONSTRAINT "run_files_fileId_fkey" FOREIGN KEY ("fileId") REFERENCES "files"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "file_chunks" ADD CONSTRAINT "file_chunks_contentId_fkey" FOREIGN KEY ("contentId") REFERENCES "file_contents"("id") ON DELETE CASCADE ON UPDATE CASCADE;
