import { test as base, expect } from "@playwright/test";
import { Library } from "./records.ts";
import { Server } from "./server.ts";
import { Table } from "./table.ts";

export { PHONE } from "./chromium.ts";
export { expect };

export const test = base.extend({
  input: ["mouse", { option: true }],
  thinkMs: [200, { option: true }],

  server: async ({ thinkMs }, use) => {
    const server = await new Server(thinkMs).start();
    await use(server);
    await server.dispose();
  },

  // Every test also shows that the page threw nothing, kept to its content security policy, and
  // asked nothing of another host.
  table: async ({ page, server, input }, use) => {
    const faults = [];
    const checkHost = (request) => {
      const { host, protocol } = new URL(request.url());
      if (protocol !== "blob:" && host !== new URL(server.url).host) faults.push(request.url());
    };
    page.on("request", checkHost);
    page.on("websocket", checkHost);
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => {
      if (/Content Security Policy/i.test(message.text())) faults.push(message.text());
    });
    await use(await new Table(page, input).open(server.url));
    expect(faults).toEqual([]);
  },

  library: ({ table }, use) => use(new Library(table)),
});
