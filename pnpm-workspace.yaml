packages:
  # The root is listed so that changesets can version it.
  - .
  - apps/*
  - packages/*

# Any `pnpm` command works on a fresh clone, with no install before it.
verifyDepsBeforeRun: install
