-- AlterEnum
ALTER TYPE "CredentialKind" ADD VALUE 'query';
