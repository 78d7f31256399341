import { expect, test } from "../support/fixtures.ts";
import { FINISHED_GAME } from "../support/records.ts";
import { gzippedSize, setHidden } from "../support/site.ts";
import { Table } from "../support/table.ts";

const untilKept = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test("the whole site is under 3.5 MB, gzipped", () => {
  expect(gzippedSize()).toBeLessThan(3_500_000);
});

test("after one visit everything works with no network", async ({ table, page, server }) => {
  await untilKept(page);
  await server.dispose();
  await page.reload();
  await table.play("h8");
  await expect(table.stones).toHaveCount(2);
  await table.fromMenu("Export");
  await table.dialog.getByRole("radio", { name: "PNG" }).check();
  await expect(table.dialog.getByRole("img", { name: "Preview" })).toBeVisible();
  await page.goto("about:blank");
  await page.goto(`${server.url}index.html?from=chat#/review?link=h8h9i8i7j8a1k8g8l8`);
  await expect(page.locator(".review-comment")).toContainText("Losing move");
  expect(server.asked.filter((path) => !path.startsWith(new URL(server.url).pathname))).toEqual([]);
});

test("it can be installed", async ({ table, page, context }) => {
  await untilKept(table.page);
  const browser = await context.newCDPSession(page);
  expect((await browser.send("Page.getAppManifest")).errors).toEqual([]);
  const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
});

test("an update is offered between games, and keeps the games", async ({ table, page, server }) => {
  await untilKept(page);
  await table.newGame();
  await table.play("h8 i9");
  server.serve = (name, bytes) => {
    if (name === "service-worker.js") return `${bytes}`.replace(/"[0-9a-f]{16}"/, '"next"');
    return name === "index.html" ? `${bytes}`.replace("<title>", "<title>Next ") : bytes;
  };
  await setHidden(page, true);
  await setHidden(page, false);
  const isWaiting = async () => !!(await navigator.serviceWorker.getRegistration()).waiting;
  await expect.poll(() => page.evaluate(isWaiting)).toBe(true);
  await table.play("j10");
  await expect(page.locator(".site-notice")).toBeHidden();
  await expect(page).not.toHaveTitle(/Next/);

  await table.button("Resign").click();
  await table.confirm("Resign");
  await table.button("Update").click();
  await expect(page).toHaveTitle(/Next/);
  await table.expectMarked(".stones", "h8 i9 j10");
  await expect
    .poll(() => page.evaluate(() => caches.keys()))
    .toEqual([expect.stringMatching(/next$/)]);
});

test("without a service worker it plays and stores", async ({ page, server }) => {
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  const table = await new Table(page).open(server.url);
  await table.play("h8");
  await expect(table.stones).toHaveCount(2);
  await page.reload();
  await expect(table.stones).toHaveCount(2);
  expect(server.asked.join()).not.toMatch(/service-worker|pictures/);
});

test("loading shows its progress, and outlasts a failing download", async ({ page, server }) => {
  let missing = /\.bin$/;
  server.serve = (name, bytes) => !missing.test(name) && bytes;
  await page.goto(server.url);
  await expect(page.getByRole("progressbar", { name: "Loading Wuzi…" })).toBeVisible();
  await expect(page.getByRole("alert")).toContainText("The download keeps failing");
  missing = /searches/;
  const table = new Table(page);
  await expect(table.board).toBeVisible();
  await table.play("h8");
  await expect(page.locator(".awaited-download")).toContainText("The download keeps failing");
  missing = /nothing/;
  await expect(table.stones).toHaveCount(2);
});

test("a browser that is too old, or that misses the script, is told so", async ({
  page,
  server,
}) => {
  server.serve = (name, bytes) => !/index.*\.js$/.test(name) && bytes;
  await page.goto(server.url);
  await expect(page.getByText("Wuzi could not be loaded")).toBeVisible();
  server.serve = (_, bytes) => bytes;
  await page.addInitScript(() => (WebAssembly.validate = () => false));
  await page.reload();
  await expect(page.getByText("This browser is too old")).toBeVisible();
  await expect(page.getByText("这个浏览器太旧")).toBeVisible();
});

test("Share hands the system a link that opens the position anywhere", async ({
  page,
  server,
  browser,
}) => {
  await page.addInitScript(() => (navigator.share = async ({ url }) => (window.shared = url)));
  const table = await new Table(page).open(server.url);
  await table.newGame();
  await table.play("h8 i9");
  await table.fromMenu("Share link");
  const link = await (await page.waitForFunction(() => window.shared)).jsonValue();
  expect(link).toBe(`${server.url}#/position?rule=freestyle&size=15&moves=h8i9`);
  const friend = await new Table(await browser.newPage()).open(link);
  await friend.expectMarked(".stones", "h8 i9");
  await friend.page.close();
});

test("a record that the system opens with the app, or shares to it, is opened", async ({
  page,
  server,
}) => {
  await page.addInitScript(() => {
    const setConsumer = (consume) => (window.launch = consume);
    Object.defineProperty(window, "launchQueue", { value: { setConsumer } });
  });
  await new Table(page).open(server.url);
  await page.evaluate(
    (text) => window.launch({ files: [{ getFile: async () => new File([text], "final.sgf") }] }),
    FINISHED_GAME,
  );
  await expect(page.getByRole("heading", { name: "Club final" })).toBeVisible();

  await untilKept(page);
  await page.evaluate(
    (text) => {
      const form = Object.assign(document.createElement("form"), {
        method: "post",
        action: "share",
        enctype: "multipart/form-data",
      });
      const chosen = new DataTransfer();
      chosen.items.add(new File([text], "second.sgf"));
      form.append(
        Object.assign(document.createElement("input"), {
          type: "file",
          name: "files",
          files: chosen.files,
        }),
      );
      document.body.appendChild(form).submit();
    },
    FINISHED_GAME.replace("Club final", "Shared final").replace("2024", "2025"),
  );
  await expect(page.getByRole("heading", { name: "Shared final" })).toBeVisible();
});

test("where Online was, a line says how to get it", async ({ table, page, server }) => {
  await expect(table.button("Invite a friend")).toBeHidden();
  await page.getByRole("link", { name: "Online" }).click();
  await expect(page.locator(".lobby")).toContainText("Run Wuzi on a computer");
  await page.goto(`${server.url}#/room?id=abc`);
  await expect(page.locator(".lobby")).toContainText("Run Wuzi on a computer");
});
