import { once } from "node:events";
import { type AddressInfo, connect, createServer } from "node:net";
import { text } from "node:stream/consumers";
import { tempFolder } from "@seatrial/testing";
import { expect, test } from "vitest";
import { launch } from "../src/index.ts";

test("a child serves on a listener that it inherited", async () => {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = listener.address() as AddressInfo;
  const args = ["-e", "net.createServer((socket) => socket.end('from the child')).listen({ fd: 3 })"];
  await using _child = await launch({ command: process.execPath, args, listeners: [listener], stateDir: tempFolder() });
  listener.close();
  expect(await text(connect(port, "127.0.0.1"))).toBe("from the child");
});

test("a server that is not listening is refused", async () => {
  const launching = launch({ command: "true", listeners: [createServer()], stateDir: tempFolder() });
  await expect(launching).rejects.toMatchObject({ code: "invalid_launch_spec" });
});
