packages:
  - apps/*
  - packages/*
  - e2e

# Prisma's install scripts download an engine that this project doesn't use.
onlyBuiltDependencies:
  - esbuild
