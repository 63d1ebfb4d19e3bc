packages:
  - apps/*
  - packages/*
  - suites/*
  - tools/*

allowBuilds:
  esbuild: true
  msgpackr-extract: false

# Any pnpm 12 will do, so it need not replace itself with the pinned version.
pmOnFail: ignore
