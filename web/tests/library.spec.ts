import { expect, test } from "./support/fixtures.ts";
import { FINISHED_GAME, manyGames } from "./support/records.ts";

test("games played are listed and scored, and an unfinished one can be continued", async ({
  table,
  library,
  page,
}) => {
  await table.play("h8");
  await table.waitForMyTurn();
  await table.button("Resign").click();
  await table.confirm("Resign");
  await table.newGame({ rule: "Renju" });
  await table.play("h8 i9 j10");
  await table.newGame();

  await library.visit();
  await expect(library.cards).toHaveText([
    /Two players.*Renju · 15×15 · 3 moves.*Continue.*20\d\d/,
    /Freestyle · 15×15 · 2 moves.*You.*Computer \(Casual\).*Lost/,
  ]);
  await expect(library.cards.first().locator(".stones circle")).toHaveCount(3);
  await page.getByRole("button", { name: "3 · Casual 0 won · 0 drawn · 1 lost" }).click();
  await expect(library.cards).toHaveText([/Lost/]);
  await library.visit();

  await table.button("Continue").click();
  await expect(table.status).toContainText("White to move");
  await table.play("k11");
  await table.expectMarked(".stones", "h8 i9 j10 k11");
});

test("the list is paged, searched and filtered, and Back returns to the same search", async ({
  table,
  library,
  page,
}) => {
  await library.open({ "rounds.sgf": manyGames(30), "final.sgf": FINISHED_GAME });
  await expect(table.toast).toContainText("31 games added");
  await expect(library.cards).toHaveCount(24);
  await table.button("Next page").click();
  await expect(library.cards).toHaveCount(7);

  await page.getByLabel("Rules").selectOption("Freestyle");
  await expect(library.cards).toHaveText([/Club final.*Black won.*2024-04-25/]);
  await page.getByLabel("Result").selectOption("White won");
  await expect(page.getByText("No game matches.")).toBeVisible();
  await table.button("Show all games").click();

  await page.getByRole("searchbox").pressSequentially("round 27");
  await expect(library.cards).toHaveCount(1);
  await page.getByRole("link", { name: "Round 27" }).click();
  await table.expectMarked(".stones", "h8");
  await page.goBack();
  await expect(page.getByRole("searchbox")).toHaveValue("round 27");
  await expect(library.cards).toHaveCount(1);
});

test("a game is renamed, deleted and brought back", async ({ table, library, page }) => {
  await table.newGame();
  await table.play("h8 i9");
  await library.visit();
  await table.fromMenu("Rename");
  await table.dialog.getByLabel("Name", { exact: true }).fill("<i>第一局</i> 100%");
  await page.keyboard.press("Enter");
  const title = library.cards.getByRole("heading");
  await expect(title).toHaveText("<i>第一局</i> 100%");

  await table.fromMenu("Delete");
  await expect(library.cards).toHaveCount(0);
  await table.toast.getByRole("button", { name: "Undo" }).click();
  await expect(title).toHaveText("<i>第一局</i> 100%");
});
