-- CreateTable
CREATE TABLE "model_providers" (
    "name" TEXT NOT NULL,
    "preset" TEXT,
    "baseUrl" TEXT NOT NULL,
    "sealedKey" TEXT,
    "defaultModel" TEXT NOT NULL,
    "timeoutSeconds" INTEGER NOT NULL,
    "streamChatsAtOnce" BOOLEAN,
    "isDefault" BOOLEAN,

    CONSTRAINT "model_providers_pkey" PRIMARY KEY ("name")
);

-- CreateIndex
CREATE UNIQUE INDEX "model_providers_isDefault_key" ON "model_providers"("isDefault");

-- The one saved server becomes the default provider. It has the environment's name, so it still takes that one's place.
WITH "saved" AS (DELETE FROM "facts" WHERE "name" = 'model server' RETURNING "value"::json AS "server")
INSERT INTO "model_providers" ("name", "baseUrl", "sealedKey", "defaultModel", "timeoutSeconds", "streamChatsAtOnce", "isDefault")
SELECT 'main', "server" ->> 'baseUrl', "server" ->> 'sealedKey', "server" ->> 'defaultModel',
    ("server" ->> 'timeoutSeconds')::integer, ("server" ->> 'streamChatsAtOnce')::boolean, true
FROM "saved";
