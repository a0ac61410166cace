-- AlterTable
ALTER TABLE "knowledge_files" ADD COLUMN     "isPublic" BOOLEAN NOT NULL DEFAULT false;
