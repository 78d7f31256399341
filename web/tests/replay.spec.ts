import { expect, test } from "./support/fixtures.ts";
import { FINISHED_GAME, STUDY } from "./support/records.ts";

test("a game is replayed by keys, slider and autoplay", async ({ table, library, page }) => {
  await library.open({ "final.sgf": FINISHED_GAME });
  await table.expectMarked(".rings.win", "h8 i8 j8 k8 l8");
  await page.keyboard.press("ArrowLeft");
  await expect(table.stones).toHaveCount(8);
  await table.expectMarked(".rings.win", "");
  await page.keyboard.press("Home");
  await expect(table.stones).toHaveCount(0);
  await page.getByRole("slider").fill("6");
  await expect(table.stones).toHaveCount(6);

  await page.keyboard.press("Space");
  await expect(table.stones).toHaveCount(9);
  await expect(table.button("Autoplay")).toBeVisible();
});

test("comments, labels and names stay text, and variations can be followed", async ({
  table,
  library,
  page,
}) => {
  await library.open({ "study.sgf": STUDY });
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("<b>Two</b> replies");
  const comment = page.locator(".comment");
  await expect(comment).toHaveText("<img src=x onerror=alert(1)> is only text");
  await table.button("Next move").click();
  await expect(table.board.locator(".labels text")).toHaveText(["A", "B"]);

  await table.choose("i9");
  await expect(comment).toHaveText("The indirect reply");
  await table.button("Latest move").click();
  await table.expectMarked(".stones", "h8 i9 j10");
  await table.button("Move 1, Black h8").click();
  await table.button("h9").click();
  await expect(comment).toHaveText("The direct reply");
});

test("set-up stones come and go as the record says", async ({ table, library, page }) => {
  await library.open({
    "diagram.sgf": "(;GM[4]SZ[15]RU[renju]AW[aa];B[hh];AE[hh][aa]AB[oo];W[hh])",
  });
  await expect(table.point("h8")).toHaveAccessibleName("h8, white");
  await page.keyboard.press("ArrowLeft");
  await table.expectMarked(".stones", "o1");
  await page.keyboard.press("ArrowLeft");
  await table.expectMarked(".stones", "a15 h8");
});

test("a game can be played on from any move of a record", async ({ table, library }) => {
  await library.open({ "final.sgf": FINISHED_GAME });
  await expect(table.button("Play on")).toBeDisabled();
  await table.button("Move 3, Black i8").click();
  await table.button("Play on").click();
  await table.start();
  await expect(table.status).toContainText("White to move");
  await table.expectMarked(".stones", "h8 h9 i8");
});

test("a game that does not exist is said so", async ({ table, page, server }) => {
  await page.goto(`${server.url}#/game?id=999`);
  await expect(page.getByRole("heading")).toHaveText("That game could not be found.");
  await table.button("My games").click();
  await expect(page.getByText("Every game you play is kept here.")).toBeVisible();
});
