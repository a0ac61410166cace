ALTER TABLE "knowledge_files" ADD COLUMN "url" TEXT,
ADD COLUMN "title" TEXT,
ADD COLUMN "pagesWithoutText" INTEGER[] DEFAULT ARRAY[]::INTEGER[],
ADD COLUMN "embeddedBy" TEXT,
ADD COLUMN "embeddedCount" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN "embedAfter" TIMESTAMP(3),
ADD COLUMN "refusal" TEXT;

-- A stored PDF shows which pages gave no passage, up to the last that gave one.
UPDATE "knowledge_files" SET "pagesWithoutText" = ARRAY(
    SELECT generate_series(1, "last") EXCEPT SELECT unnest("pages") ORDER BY 1
)
FROM (
    SELECT "fileId", max("page") AS "last", array_agg("page") AS "pages"
    FROM "passages" WHERE "page" IS NOT NULL GROUP BY "fileId"
) AS "pdfs"
WHERE "id" = "fileId";

DROP INDEX "passages_words_idx";
ALTER TABLE "passages" ADD COLUMN "baseSlug" TEXT, ADD COLUMN "blockId" INTEGER;
UPDATE "passages" SET "baseSlug" = "files"."baseSlug" FROM "knowledge_files" AS "files" WHERE "files"."id" = "fileId";
ALTER TABLE "passages" ALTER COLUMN "baseSlug" SET NOT NULL, ADD COLUMN "id" SERIAL NOT NULL;

CREATE TABLE "word_blocks" (
    "id" SERIAL NOT NULL,
    "baseSlug" TEXT NOT NULL,

    CONSTRAINT "word_blocks_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "block_words" (
    "blockId" INTEGER NOT NULL,
    "word" TEXT NOT NULL,
    "hits" BYTEA NOT NULL,

    CONSTRAINT "block_words_pkey" PRIMARY KEY ("blockId","word")
);

CREATE TABLE "embeddings" (
    "passageId" INTEGER NOT NULL,
    "vector" SMALLINT[],

    CONSTRAINT "embeddings_pkey" PRIMARY KEY ("passageId")
);
-- Embeddings don't compress, and trying takes time.
ALTER TABLE "embeddings" ALTER COLUMN "vector" SET STORAGE EXTERNAL;

CREATE TABLE "embedding_signs" (
    "passageId" INTEGER NOT NULL,
    "baseSlug" TEXT NOT NULL,
    "embeddedBy" TEXT NOT NULL,
    "signs" VARBIT NOT NULL,

    CONSTRAINT "embedding_signs_pkey" PRIMARY KEY ("passageId")
);

CREATE UNIQUE INDEX "passages_id_key" ON "passages"("id");
CREATE INDEX "passages_blockId_baseSlug_id_idx" ON "passages"("blockId", "baseSlug", "id");
CREATE INDEX "word_blocks_baseSlug_idx" ON "word_blocks"("baseSlug");
CREATE INDEX "embedding_signs_baseSlug_embeddedBy_idx" ON "embedding_signs"("baseSlug", "embeddedBy");

ALTER TABLE "passages" ADD CONSTRAINT "passages_blockId_fkey" FOREIGN KEY ("blockId") REFERENCES "word_blocks"("id") ON DELETE SET NULL ON UPDATE CASCADE;
ALTER TABLE "word_blocks" ADD CONSTRAINT "word_blocks_baseSlug_fkey" FOREIGN KEY ("baseSlug") REFERENCES "knowledge_bases"("slug") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "block_words" ADD CONSTRAINT "block_words_blockId_fkey" FOREIGN KEY ("blockId") REFERENCES "word_blocks"("id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "embeddings" ADD CONSTRAINT "embeddings_passageId_fkey" FOREIGN KEY ("passageId") REFERENCES "passages"("id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "embedding_signs" ADD CONSTRAINT "embedding_signs_passageId_fkey" FOREIGN KEY ("passageId") REFERENCES "embeddings"("passageId") ON DELETE CASCADE ON UPDATE CASCADE;
