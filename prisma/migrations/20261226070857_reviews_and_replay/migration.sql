-- AlterTable
ALTER TABLE "replays" DROP COLUMN "pins",
ADD COLUMN     "targets" TEXT NOT NULL;

-- AlterTable
ALTER TABLE "reviews" ADD COLUMN     "agent" TEXT,
ADD COLUMN     "title" TEXT NOT NULL;
