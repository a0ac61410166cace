-- DropTable
DROP TABLE "presences";
