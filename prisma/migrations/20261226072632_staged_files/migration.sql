-- AlterTable
ALTER TABLE "knowledge_files" ALTER COLUMN "name" DROP NOT NULL;
