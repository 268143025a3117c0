import fc from "fast-check";

// A fixed seed makes a failing property fail on every machine.
fc.configureGlobal({ seed: 20201215 });

// No test needs the network in its own process, and none may reach the real site.
globalThis.fetch = () => Promise.reject(new Error("Tests don't fetch."));
