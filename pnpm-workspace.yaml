packages:
  - apps/*
  - packages/*

# Any `pnpm` command works on a fresh clone, with no install before it.
verifyDepsBeforeRun: install

# The root package.json repeats these ranges, because an install from git can't read a catalog.
catalog:
  "@exodus/bytes": ^1.16.0
  "@observablehq/plot": ^0.6.19
  "@types/html-to-text": ^9.0.4
  "@types/pidusage": ^2.0.5
  "@types/proxy-from-env": ^1.0.4
  cac: ^7.1.1
  cli-truncate: ^5.2.0
  fast-check: ^4.3.0
  flatqueue: ^3.1.0
  html-to-text: ^10.0.1
  htmlparser2: ^12.0.0
  https-proxy-agent: ^9.1.0
  linkedom: ^0.18.15
  pidusage: ^4.1.0
  proxy-from-env: ^2.1.0
  # Exact, because rolldown marks the compiler calls that we use as experimental.
  rolldown: 1.5.1
  tinybench: ^6.2.6
  valibot: ^1.6.0
  vitest: ^4.1.12
  ws: ^8.18.0
