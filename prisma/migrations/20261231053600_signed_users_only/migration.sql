-- AlterTable
ALTER TABLE "public_chats" ADD COLUMN     "signedOnly" BOOLEAN NOT NULL DEFAULT false;
