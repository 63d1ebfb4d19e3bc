packages:
  - apps/*
  - packages/*
  - suites/*
  - tools/*

allowBuilds:
  esbuild: true
