-- CreateIndex
CREATE INDEX "runs_taken_idx" ON "runs" USING GIN ("taken");

-- CreateIndex
CREATE INDEX "runs_undecided_idx" ON "runs" USING GIN ("undecided");
