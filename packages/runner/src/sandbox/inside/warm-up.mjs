// Loading this starts Node's ES module loader, while a sandbox still waits for its first request.
export {};
