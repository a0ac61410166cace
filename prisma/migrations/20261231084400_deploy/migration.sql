-- AlterTable
ALTER TABLE "api_keys" ADD COLUMN     "expiresAt" TIMESTAMP(3),
ADD COLUMN     "flowIds" TEXT[] DEFAULT ARRAY[]::TEXT[],
ADD COLUMN     "isLimited" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "scopes" TEXT[] DEFAULT ARRAY['run']::TEXT[];

-- AlterTable
ALTER TABLE "flows" ADD COLUMN     "lastPush" TEXT;
