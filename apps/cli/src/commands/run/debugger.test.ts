import { SourceMap } from "node:module";
import { expect, onTestFinished, test } from "vitest";
import WebSocket from "ws";
import { TestProject } from "../../../test/project.ts";

test("--inspect-brk stops at the day's first line, a breakpoint in its TypeScript holds, and no time-out runs", async () => {
  const project = new TestProject().day(
    1,
    "part1: (values: number[]) => {\n const total: number = sum(values);\n return total;\n }",
  );
  const running = project.start("run 2015/1 --inspect-brk=127.0.0.1:0 --timeout 0.001 --json");
  await expect.poll(() => running.stderr).toMatch(/ws:\S+\n/);
  const socket = new WebSocket(/ws:\S+/.exec(running.stderr)[0]);
  onTestFinished(() => socket.terminate());
  const messages = [];
  socket.on("message", (text) => messages.push(JSON.parse(text)));
  await new Promise((resolve) => socket.on("open", resolve));
  const next = async (isWanted) => {
    await expect.poll(() => messages.some(isWanted)).toBe(true);
    return messages.splice(messages.findIndex(isWanted), 1)[0];
  };
  let id = 0;
  const ask = async (method, params) => {
    socket.send(JSON.stringify({ id: ++id, method, params }));
    return (await next((message) => message.id === id)).result;
  };
  const pause = async () =>
    (await next(({ method }) => method === "Debugger.paused")).params.callFrames[0];

  await ask("Debugger.enable");
  await ask("Runtime.runIfWaitingForDebugger");
  const { scriptId } = (await pause()).location;
  const { sourceMapURL } = (await next(({ params }) => params?.scriptId === scriptId)).params;
  const payload = JSON.parse(Buffer.from(sourceMapURL.split(",")[1], "base64"));
  expect(payload.sources).toEqual([expect.stringMatching(/packages\/1\/index\.ts$/)]);

  const lineNumber = [...Array(20).keys()].find(
    (line) => new SourceMap(payload).findEntry(line, 99).originalLine === 5,
  );
  await ask("Debugger.setBreakpoint", { location: { scriptId, lineNumber } });
  await ask("Debugger.resume");
  const { callFrameId } = await pause();
  expect(
    (await ask("Debugger.evaluateOnCallFrame", { callFrameId, expression: "total" })).result.value,
  ).toBe(6);
  socket.close();
  expect((await running.ended).answers).toEqual(["6"]);
});

test("a bad address is refused", async () => {
  expect(await new TestProject().aoc("run 2020/15 --inspect=a:b")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("HOST:PORT"),
  });
});
