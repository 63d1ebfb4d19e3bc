packages:
  - apps/*
  - packages/*
  - suites/*
  - tools/*

allowBuilds:
  esbuild: true
  msgpackr-extract: false

permissions:
  "@copilotkit/aimock":
    skills: false

# Any pnpm 12 will do, so it need not replace itself with the pinned version.
pmOnFail: ignore
