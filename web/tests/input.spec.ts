import { expect, PHONE, test } from "./support/fixtures.ts";

test.describe("with a mouse", () => {
  test.beforeEach(({ table }) => table.newGame());

  test("hovering shows a marker and a ghost of the next stone", async ({ table, page }) => {
    await table.play("h8");
    await table.point("c3").hover();
    await table.expectMarked(".aim", "c3");
    await expect(table.board.locator(".ghosts .white")).toBeVisible();
    await page.mouse.move(0, 0);
    await table.expectMarked(".aim", "");
  });

  test("a click snaps to the nearest point, and does nothing off the board", async ({
    table,
    page,
  }) => {
    const [a1, b2] = [await table.centreOf("a1"), await table.centreOf("b2")];
    const step = b2.x - a1.x;
    await page.mouse.click(a1.x - 0.8 * step, a1.y);
    await page.mouse.click(b2.x + 0.45 * step, b2.y + 0.45 * step);
    await page.mouse.click(b2.x + 0.55 * step, b2.y - 0.55 * step);
    await table.expectMarked(".stones", "b2 c3");
  });

  test("an occupied point is refused with its cause", async ({ table }) => {
    await table.play("h8 i9");
    await table.choose("h8");
    await expect(table.toast).toHaveText("h8 already has a stone.");
    await expect(table.status).toContainText("Black to move");
  });

  test("clicks that outrun the server all land, in order", async ({ table, page }) => {
    await page.evaluate(() => {
      for (const name of ["h8", "i9", "j10"]) {
        document.querySelector(`button[data-point=${name}]`).click();
      }
    });
    await expect(table.status).toContainText("Move 3 · Last: Black j10");
  });

  test("the click that closes a menu places nothing", async ({ table }) => {
    await table.button("More").click();
    await table.choose("a1");
    await table.play("h8");
    await table.expectMarked(".stones", "h8");
  });

  test("a menu takes just that click, even if no frame is drawn between", async ({ table }) => {
    const controls = [table.button("More"), table.point("a1"), table.point("h8")];
    const elements = await Promise.all(controls.map((control) => control.elementHandle()));
    await table.page.evaluate(async (elements) => {
      for (const element of elements) await element.click();
    }, elements);
    await table.expectMarked(".stones", "h8");
  });
});

test("a game is started, played and undone with the keyboard alone", async ({ table, page }) => {
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await press("n");
  await expect(table.dialog).toBeVisible();
  await table.dialog.getByRole("radio", { name: "Computer" }).focus();
  await press("ArrowRight", "Enter");
  await expect(table.status).toContainText("Black to move");
  await page.getByRole("button", { name: "Settings" }).focus();
  await press("Tab");
  await expect(table.button("h8, empty")).toBeFocused();
  await press("Space", "Home", "PageUp", "ArrowLeft", "Enter");
  await expect(table.button("h8, black")).toBeAttached();
  await expect(table.button("a15, white")).toBeFocused();
  await expect(table.status.getByRole("status")).toContainText("Last: White a15");
  await press("u");
  await table.expectMarked(".stones", "h8");
});

test.describe("on a touch screen", () => {
  test.use(PHONE);
  test.beforeEach(({ table }) => table.newGame());

  test("a tap previews, a tap elsewhere moves the preview, and a second tap places", async ({
    table,
  }) => {
    await table.point("h8").tap();
    await expect(table.status).toContainText("Tap h8 again to place");
    await table.point("h9").tap();
    await table.expectMarked(".aim", "h9");
    await table.point("h9").tap();
    await table.expectMarked(".stones", "h9");
  });

  test("a double tap previews and places, and a third tap is not refused", async ({ table }) => {
    const spot = await table.centreOf("h8");
    for (const count of [1, 2, 3]) await table.tapAt(spot, count);
    await table.play("c3");
    await table.expectMarked(".stones", "h8 c3");
    expect(await table.toast.count()).toBe(0);
  });

  test("one tap places once confirming is switched off", async ({ table }) => {
    await table.button("Settings").tap();
    await table.dialog.getByRole("switch", { name: "Tap twice to place" }).uncheck();
    await table.confirm("Close");
    await table.point("h8").tap();
    await table.expectMarked(".stones", "h8");
  });

  test("a scroll from the previewed point places nothing", async ({ table, page, context }) => {
    await table.point("h8").tap();
    const { x, y } = await table.centreOf("h8");
    const screen = await context.newCDPSession(page);
    const touch = (type, touchPoints) =>
      screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", [{ x, y }]);
    for (const rise of [20, 40, 60, 30, 0]) await touch("touchMove", [{ x, y: y - rise }]);
    await touch("touchEnd", []);
    await table.point("c3").tap();
    await table.point("c3").tap();
    await table.expectMarked(".stones", "c3");
  });
});
