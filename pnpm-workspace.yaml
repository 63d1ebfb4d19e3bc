packages:
  - apps/*
  - packages/*
  - suites/*
  - tools/*

allowBuilds:
  esbuild: true
  msgpackr-extract: false
