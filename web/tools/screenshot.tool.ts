import { resolve } from "node:path";
import { test } from "../tests/support/fixtures.ts";

test("the README's screenshot", async ({ table, page }) => {
  await table.newGame({ rule: "Renju", level: 5, clock: "Per game" });
  await table.play("h8");
  for (let turn = 0; turn < 7; turn++) {
    await table.waitForMyTurn();
    await table.button("Hint").click();
    await table.play(await table.board.locator(".rings.hint circle").getAttribute("data-point"));
  }
  await table.waitForMyTurn();
  await page.mouse.move(0, 0);
  await page.screenshot({ path: resolve(import.meta.dirname, "../../docs/screenshot.png") });
});
