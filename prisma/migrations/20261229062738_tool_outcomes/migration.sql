-- CreateTable
CREATE TABLE "tool_outcomes" (
    "tool" TEXT NOT NULL,
    "failed" BOOLEAN NOT NULL,

    CONSTRAINT "tool_outcomes_pkey" PRIMARY KEY ("tool")
);
