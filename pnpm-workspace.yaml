packages:
  - apps/*
  - packages/*
  - e2e
  - chaos

# Prisma's install scripts download an engine that this project doesn't use.
onlyBuiltDependencies:
  - esbuild
