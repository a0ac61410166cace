-- AlterTable
ALTER TABLE "public_chats" ADD COLUMN     "speech" BOOLEAN NOT NULL DEFAULT false;
