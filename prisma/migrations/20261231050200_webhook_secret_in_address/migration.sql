-- AlterTable
ALTER TABLE "webhook_secrets" ADD COLUMN     "inAddress" BOOLEAN NOT NULL DEFAULT false;
