-- AlterTable
ALTER TABLE "mcp_servers" ADD COLUMN     "instructions" TEXT;

-- AlterTable
ALTER TABLE "reviews" ADD COLUMN     "mailedTo" TEXT[] DEFAULT ARRAY[]::TEXT[];
