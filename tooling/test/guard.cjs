const { prototype } = require("node:net").Socket;

/**
 * Makes every TCP connection of this process throw, unless it is allowed.
 * `node:http`, `node:https`, `fetch` and proxy agents all connect through this one method.
 * @param {(host: string, port: unknown) => boolean} isAllowed
 */
exports.guardConnections = (isAllowed) => {
  const { connect } = prototype;
  prototype.connect = function (/** @type {any[]} */ ...given) {
    // The arguments are `(options)` or `(port, host)`. Node itself passes them in one array.
    const [first, second] = given.flat();
    const { host, port, path } =
      typeof first === "object" ? first : { port: first, host: second, path: undefined };
    const hostName = typeof host === "string" ? host : "localhost";
    // A connection to a path is to a local socket or pipe, and no TCP.
    if (!path && !isAllowed(hostName, port)) throw new Error("blocked by the tests");
    return Reflect.apply(connect, this, given);
  };
};
