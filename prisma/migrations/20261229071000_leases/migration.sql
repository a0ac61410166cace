ALTER TABLE "runs" RENAME COLUMN "turn" TO "leaseNumber";
ALTER TABLE "runs" RENAME COLUMN "turnAt" TO "leasedAt";
ALTER TABLE "runs" RENAME COLUMN "lostTurns" TO "lostLeases";
