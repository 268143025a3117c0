import { once } from "node:events";
import http from "node:http";
import https from "node:https";
import { expect, onTestFinished, test } from "vitest";

test("the tests' own guard lets http and https connect to loopback only", async () => {
  const server = http.createServer((_, response) => response.end());
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.close();
  });
  // Any name leads to this server, so nothing else is reached if the guard fails.
  const lookup = (_, __, found) => found(null, [{ address: "127.0.0.1", family: 4 }]);
  const get = async (client, host) =>
    once(client.get({ host, port: server.address().port, lookup, agent: false }), "response");

  for (const client of [http, https]) {
    await expect(get(client, "site.invalid")).rejects.toThrow("blocked by the tests");
  }
  const [response] = await get(http, "127.0.0.1");
  expect(response.statusCode).toBe(200);
});
