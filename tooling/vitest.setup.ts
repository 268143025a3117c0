import fc from "fast-check";
import { guardConnections } from "./test/guard.cjs";

// A fixed seed makes a failing property fail on every machine.
fc.configureGlobal({ seed: 20201215 });

// No test may reach the real site. Its own servers are on loopback.
guardConnections((host) => /^(?:localhost|127\.\d+\.\d+\.\d+|::1)$/.test(host));
globalThis.fetch = () => Promise.reject(new Error("Tests don't fetch."));
