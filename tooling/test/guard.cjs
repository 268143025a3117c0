const { prototype } = require("node:net").Socket;

/**
 * Makes every TCP connection of this process throw, unless it is allowed.
 * `node:http`, `node:https`, `fetch` and proxy agents all connect through this one method.
 * @param {(host: string, port: unknown) => boolean} isAllowed
 */
exports.guardConnections = (isAllowed) => {
  const { connect } = prototype;
  prototype.connect = function (/** @type {any[]} */ ...given) {
    const [first, second] = given.flat();
    const { host, port, path } =
      typeof first === "object" ? first : { port: first, host: second, path: undefined };
    if (!path && !isAllowed(typeof host === "string" ? host : "localhost", port))
      throw new Error("blocked by the tests");
    return Reflect.apply(connect, this, given);
  };
};
