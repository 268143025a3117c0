packages:
  - apps/*
  - packages/*

# Any `pnpm` command works on a fresh clone, with no install before it.
verifyDepsBeforeRun: install
