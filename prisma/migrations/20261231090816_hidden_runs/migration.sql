-- AlterTable
ALTER TABLE "replays" ADD COLUMN     "tellsOf" TEXT[] DEFAULT ARRAY[]::TEXT[];

-- AlterTable
ALTER TABLE "runs" ADD COLUMN     "adminsOnly" BOOLEAN NOT NULL DEFAULT false;

-- A replay that is stored already tells of the flows whose runs it played.
UPDATE "replays" SET "tellsOf" = ARRAY(SELECT DISTINCT "target" ->> 'from' FROM json_array_elements("targets"::json) AS "target");
