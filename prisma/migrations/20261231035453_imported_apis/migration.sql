-- CreateTable
CREATE TABLE "imported_apis" (
    "slug" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "baseUrl" TEXT NOT NULL,
    "credential" TEXT,
    "documentUrl" TEXT,

    CONSTRAINT "imported_apis_pkey" PRIMARY KEY ("slug")
);

-- CreateTable
CREATE TABLE "imported_operations" (
    "apiSlug" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "definition" TEXT NOT NULL,
    "safeToRepeat" BOOLEAN,

    CONSTRAINT "imported_operations_pkey" PRIMARY KEY ("apiSlug","name")
);

-- AddForeignKey
ALTER TABLE "imported_operations" ADD CONSTRAINT "imported_operations_apiSlug_fkey" FOREIGN KEY ("apiSlug") REFERENCES "imported_apis"("slug") ON DELETE CASCADE ON UPDATE CASCADE;
