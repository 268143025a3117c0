import { once } from "node:events";
import { SourceMap } from "node:module";
import { expect, onTestFinished, test } from "vitest";
import WebSocket from "ws";
import { TestProject } from "../../../test/project.ts";

/** Connects to a solver's inspector, as a debugger does. */
async function attach(url) {
  const socket = new WebSocket(url);
  onTestFinished(() => socket.terminate());
  const messages = [];
  socket.on("message", (text) => messages.push(JSON.parse(text)));
  await once(socket, "open");
  let lastId = 0;

  async function takeMessage(isWanted) {
    await expect.poll(() => messages.some(isWanted)).toBe(true);
    return messages.splice(messages.findIndex(isWanted), 1)[0];
  }
  return {
    async ask(method, params) {
      const id = ++lastId;
      socket.send(JSON.stringify({ id, method, params }));
      return (await takeMessage((message) => message.id === id)).result;
    },
    async pausedFrame() {
      const { params } = await takeMessage(({ method }) => method === "Debugger.paused");
      return params.callFrames[0];
    },
    async sourceMapOf(scriptId) {
      const { params } = await takeMessage((message) => message.params?.scriptId === scriptId);
      return JSON.parse(Buffer.from(params.sourceMapURL.split(",")[1], "base64"));
    },
    detach: () => socket.close(),
  };
}

test("--inspect-brk stops in the day, holds at a breakpoint, and has no time-out", async () => {
  const fields = `part1: (values: number[]) => {
    const total: number = sum(values);
    return total;
  }`;
  // Source maps count lines from 0.
  const lineOfReturn = 5;
  const running = new TestProject()
    .day(1, fields)
    .start("run 2015/1 --inspect-brk=127.0.0.1:0 --timeout 0.001 --json");
  await expect.poll(() => running.stderr).toMatch(/ws:\S+\n/);
  const { ask, pausedFrame, sourceMapOf, detach } = await attach(/ws:\S+/.exec(running.stderr)[0]);

  await ask("Debugger.enable");
  await ask("Runtime.runIfWaitingForDebugger");
  const { scriptId } = (await pausedFrame()).location;
  const map = await sourceMapOf(scriptId);
  expect(map.sources).toEqual([expect.stringMatching(/packages\/1\/index\.ts$/)]);

  const lineNumber = [...Array(20).keys()].find(
    (line) => new SourceMap(map).findEntry(line, 99).originalLine === lineOfReturn,
  );
  await ask("Debugger.setBreakpoint", { location: { scriptId, lineNumber } });
  await ask("Debugger.resume");
  const { callFrameId } = await pausedFrame();
  const total = await ask("Debugger.evaluateOnCallFrame", { callFrameId, expression: "total" });
  expect(total.result.value).toBe(6);
  detach();
  expect((await running.ended).answers).toEqual(["6"]);
});

test("a bad address is refused", async () => {
  expect(await new TestProject().aoc("run 2020/15 --inspect=a:b")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("HOST:PORT"),
  });
});
