/** Playwright drives only its own builds of Firefox and WebKit, so the system's are driven by WebDriver. */
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect, test } from "@playwright/test";
import { Site } from "../support/site.ts";

const BROWSERS = {
  Firefox: {
    command: (port) => ["geckodriver", `--port=${port}`],
    capabilities: { "moz:firefoxOptions": { args: ["-headless"] } },
  },
  WebKit: {
    command: (port) => ["xvfb-run", "--auto-servernum", "WebKitWebDriver", `--port=${port}`],
    capabilities: {},
  },
};
const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";

async function freePort() {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = listener.address();
  await new Promise((closed) => listener.close(closed));
  return port;
}

for (const [name, { command, capabilities }] of Object.entries(BROWSERS)) {
  test(`a short game in ${name}`, async () => {
    const port = await freePort();
    const [program, ...args] = command(port);
    const driver = command(port).at(-2);
    const isMissing = spawnSync("which", [driver]).status !== 0;
    test.skip(isMissing && !process.env.WUZI_TEST_ALL, `${driver} is not installed`);

    const site = await new Site().start();
    const running = spawn(program, args, { detached: true, stdio: "ignore" });
    const call = async (path, body, method = body ? "POST" : "GET") => {
      const answer = await fetch(`http://127.0.0.1:${port}/${path}`, {
        method,
        headers: { "content-type": "application/json" },
        body: JSON.stringify(body),
      });
      const { value } = await answer.json();
      if (!answer.ok) throw new Error(JSON.stringify(value));
      return value;
    };
    try {
      await expect(() => call("status")).toPass();
      const { sessionId } = await call("session", { capabilities: { alwaysMatch: capabilities } });
      const tell = (path, body, method) => call(`session/${sessionId}${path}`, body, method);
      const all = (value) => tell("/elements", { using: "css selector", value });
      const expectCount = (selector, count) =>
        expect.poll(async () => (await all(selector)).length).toBe(count);
      const stones = ".board-stage .stones [data-point]";

      await tell("/url", { url: site.url });
      for (const [turn, point] of ["h8", "a1", "o15"].entries()) {
        const target = `.board-input [data-point="${point}"][aria-label$="empty"]`;
        await expectCount(target, 1);
        await tell(`/element/${(await all(target))[0][ELEMENT]}/click`, {});
        await expectCount(stones, 2 * turn + 2);
      }
      // Some builds have no files for sites, and Wuzi must then say so.
      const isInMemory = (await all(".site-notice.warning")).length > 0;
      console.log(`${name} keeps the games ${isInMemory ? "in memory" : "in its files"}.`);
      await tell("/refresh", {});
      await expectCount(".board-input", 1);
      await expectCount(stones, isInMemory ? 0 : 6);
      await tell("/url", { url: `${site.url}#/review?link=h8h9i8i7j8a1k8g8l8` });
      await expectCount(".review-comment .grade-losing_move", 1);
      await tell("", undefined, "DELETE");
    } finally {
      process.kill(-running.pid);
      await site.dispose();
    }
  });
}
