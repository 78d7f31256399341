import { expectAccessible, expectNoScrolling } from "./support/checks.ts";
import { expect, PHONE, test } from "./support/fixtures.ts";

/** White ignores an open three with move 6. */
const LOST_GAME = "h8 h9 i8 i7 j8 a1 k8 g8 l8";

const commentOf = (page) => page.locator(".review-comment");

async function reviewLink({ page }, server, rule, size, moves) {
  await page.goto(`${server.url}#/position?rule=${rule}&size=${size}&moves=${moves}`);
  await page.getByRole("button", { name: /^(Review|复盘)$/ }).click();
}

test("the start of a review says why its chances differ from the analysis board's", async ({
  table,
  page,
  server,
}) => {
  await reviewLink(table, server, "freestyle", 15, LOST_GAME.replaceAll(" ", ""));
  await expect(commentOf(page)).toContainText("Losing move");
  await page.keyboard.press("Home");
  await expect(commentOf(page)).toContainText("nearer 50% than in analysis");
});

for (const [input, device] of Object.entries({ mouse: {}, touch: PHONE })) {
  test.describe(`by ${input}`, () => {
    test.use({ ...device, input });

    test("lose a game, review it, retry the mistake", async ({ table, page }) => {
      await table.setUp({ black: "h9 i9", white: "h8 i8 j8" });
      await table.start({ level: 10 });
      await table.playToTheEnd();
      await expect(table.status).toContainText("White wins");

      await table.button("Review").click();
      const comment = commentOf(page);
      await expect(comment).toContainText("Losing move");
      await expect(comment).toContainText(/This left the open three h8–j8 unanswered; [gk]8 /);
      const [block] = await table.marked(".rings.hint");
      await expectAccessible(page);
      await expectNoScrolling(page);

      await table.button("Try again").click();
      await table.expectMarked(".stones", "h9 i9 h8 i8 j8");
      await table.expectMarked(".rings.hint", "");
      await expect(comment).not.toContainText(block);
      await table.play("a15");
      await expect(comment).toContainText("As in the game");
      await table.play("j9");
      await expect(comment).toContainText("Not this one");
      await expect(comment).toContainText("This left the open three h8–j8 unanswered.");
      await table.play(block);
      await expect(comment).toContainText("Well done!");
      await expectAccessible(page);
      await expectNoScrolling(page);

      await table.button("Back to review").click();
      await expect(comment).toContainText("Losing move");
    });
  });
}

test("the graph, the moments and the keys lead through a review opened from My games", async ({
  table,
  library,
  page,
}) => {
  await table.newGame();
  await table.play(LOST_GAME);
  await library.visit();
  await table.button("Review").click();
  const comment = commentOf(page);
  await expect(comment).toContainText("Losing move");
  await expect(page.locator(".move-list .grade-icon")).toHaveCount(9);

  await table.button("Better line").click();
  await expect(table.stones).toHaveCount(5);
  await expect(table.board.locator(".line-ghosts text").first()).toHaveText("1");
  await page.keyboard.press("f");
  await expect(table.board.locator(".line-ghosts text")).toHaveText(["1", "2", "3"]);
  await page.keyboard.press("Escape");

  const graph = page.getByRole("slider", { name: "Win rate" });
  const { width } = await graph.boundingBox();
  await graph.click({ position: { x: (width * 7) / 9, y: 20 } });
  await expect(comment).toContainText("This forces a win in 2 moves, making the open four h8–k8.");
  await expect(comment.locator(".proved")).toHaveText("Win");
  await page.keyboard.press("ArrowUp");
  await expect(table.stones).toHaveCount(6);
  await page.keyboard.press("Home");
  await expect(table.button("Try again")).toBeDisabled();
  await table.button("Move 6, White Losing move").click();
  await expect(table.button("Try again")).toBeEnabled();

  await page.keyboard.press("ArrowLeft");
  await expect(page).toHaveURL(/move=5/);
  await table.fromMenu("Analyse");
  await expect(page).toHaveURL(/#\/analysis/);
  await expect(table.stones).toHaveCount(5);
  await page.goBack();
  await expect(comment).toContainText("Move 5");
  await expect(table.stones).toHaveCount(5);
});

test("a long line is stepped through, and an answer is judged by its task", async ({
  table,
  page,
  server,
}) => {
  await reviewLink(table, server, "freestyle", 15, "h8g9h9g8i7h10g10f11j9f12f7f13e9f10k6f9");
  const comment = commentOf(page);
  await expect(comment).toContainText("Losing move");
  await table.button("Follow-up").click();
  const ghosts = table.board.locator(".line-ghosts text");
  await expect(ghosts).toHaveText(["1"]);
  await page.keyboard.press("ArrowRight");
  await expect(ghosts).toHaveText(["1", "2"]);
  await expect(table.stones).toHaveCount(9);

  await table.button("Try again").click();
  await expect(comment).toContainText("Find one for Black that does not.");
  await table.play("f9");
  await expect(comment).toContainText("Well done!");
  await expect(comment).toContainText("There is an even better move.");
});

test("a review opens on my own error, even in a game that I won", async ({ table, page }) => {
  await table.setUp({ black: "h8 i8 j8 k8 c3 d3 e3 f3", white: "g8 b3 a15" });
  await table.start({ level: 1 });
  await table.play("o1");
  await expect(table.stones).toHaveCount(13);
  const [block] = (await table.marked(".stones")).filter((point) => ["l8", "g3"].includes(point));
  await table.play(block === "l8" ? "g3" : "l8");
  await table.button("Review").click();
  await expect(commentOf(page)).toContainText("This put off the win");
});

test("progress is shown, and leaving cancels the review", async ({ table, page, server }) => {
  const moves = [..."acegikmoqs"].flatMap((column) =>
    [1, 4, 7, 10, 13, 16].map((row) => column + row),
  );
  await reviewLink(table, server, "freestyle", 19, moves.join(""));
  await expect(page.getByRole("progressbar")).toContainText(/Reviewing [1-9]\d* \/ 60/);
  const cancelled =
    server.isSite ||
    page.waitForEvent("requestfailed", (sent) => sent.url().includes("api/review"));
  await page.goBack();
  await cancelled;
  await expect.poll(() => server.searches()).toBe(0);
});

test("a Connect6 turn is tried again with both stones", async ({ table, page, server }) => {
  await reviewLink(table, server, "connect6", 19, "j10j11k11k10l10l11a1m10a19n10s1i10h10");
  await expect(commentOf(page)).toContainText("This left the threat j10–m10 unanswered");
  const [first, second] = await table.marked(".rings.hint");
  await table.button("Try again").click();
  await table.play(second);
  await expect(commentOf(page)).toContainText("Now place the second stone.");
  await table.play(first);
  await expect(commentOf(page)).toContainText("Well done!");
});

test.describe("in Chinese", () => {
  test.use({ locale: "zh-CN", colorScheme: "dark" });

  test("a Renju trap is explained, and its point cannot be tried", async ({
    table,
    page,
    server,
  }) => {
    await server.call(
      "imports",
      `(;SZ[15]RU[renju]AB[ak][ck][dk][ek][fk][bo]AW[gk][bn][bm][bl][ei];B[aa])`,
    );
    await page.getByRole("link", { name: "我的棋谱" }).click();
    await table.button("复盘").click();
    await expect(commentOf(page)).toContainText("败着");
    await expect(commentOf(page)).toContainText("最后在 b5 抓禁");
    await expectAccessible(page);
    await table.button("再试一次").click();
    await table.expectMarked(".forbidden", "b5");
    await table.choose("b5");
    await expect(table.callout).toContainText("长连禁手");
  });
});
