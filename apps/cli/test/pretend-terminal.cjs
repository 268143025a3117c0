// Preloaded, so that the CLI takes its pipes for a terminal.
if (!process.send) for (const stream of [process.stdout, process.stderr]) stream.isTTY = true;
