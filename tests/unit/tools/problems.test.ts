import { EventEmitter } from "node:events";
import { expect, test } from "vitest";
import { watchProblems } from "../../../tools/browser/problems.ts";

test("only requests that leave the machine are problems", async () => {
  const events = new EventEmitter();
  const problems = await watchProblems({ send: async () => ({}), on: events.on.bind(events) });
  const inside = ["http://127.0.0.1:8/", "http://localhost/", "chrome-extension://id/a.js", "data:,"];
  for (const url of [...inside, "https://localhost.example/"])
    events.emit("Network.requestWillBeSent", { request: { url } });
  events.emit("Network.webSocketCreated", { url: "wss://game.example/" });
  expect(problems).toEqual(["Outside request: https://localhost.example/", "Outside request: wss://game.example/"]);
});
