import { expect, test } from "./support/fixtures.ts";

test.beforeEach(({ table }) => table.newGame({ rule: "Renju" }));

const FOULS = [
  { black: "f8 i8 h7 h9", point: "h8", name: "a double three" },
  { black: "e8 f8 g8 h5 h6 h7", point: "h8", name: "a double four" },
  { black: "e8 f8 g8 i8 j8", point: "h8", name: "an overline" },
];

for (const { black, point, name } of FOULS) {
  test(`${name} is marked, explained on the board and not placed`, async ({ table }) => {
    await table.setUp({ black });
    await table.start();
    await expect(table.point(point)).toHaveAccessibleName(`${point}, forbidden`);
    expect(await table.marked(".forbidden")).toContain(point);
    await table.choose(point);
    await expect(table.callout).toContainText(`${point} is forbidden to Black: it makes ${name}`);
    await table.expectMarked(".rings.foul", black);
    await table.expectMarked(".stones", black);
    await table.play("a1");
    await expect(table.callout).toBeHidden();
  });
}

test("a three whose extension makes five is no three", async ({ table }) => {
  await table.setUp({ black: "f8 i8 h7 h9 g4 g5 g6 g7 i10 j11" });
  await table.start();
  await table.play("h8");
  await expect(table.status).toContainText("White to move");
});

test("the page explains a five that Black may not block", async ({ table }) => {
  await table.play("h8g6f6g5f7g4h7g3g2a1");
  await expect(table.callout).toContainText("A trap: White wins at g7");
  await table.play("o1 g7");
  await expect(table.status).toContainText("White wins");
});

test("the computer, caught in that trap, plays elsewhere", async ({ table }) => {
  await table.setUp({ black: "h8 f6 f7 h7 g2", white: "g6 g5 g4 g3 a1" });
  await table.start({ level: 10, color: "White" });
  await expect(table.stones).toHaveCount(11);
  await table.play("g7");
  await expect(table.status).toContainText("You won!");
});

test("two passes in a row draw", async ({ table }) => {
  await table.play("h8 h9 h10");
  await table.fromMenu("Pass");
  await expect(table.status).toContainText("Last: White pass");
  await table.fromMenu("Pass");
  await expect(table.status).toContainText(/Draw.*Both passed/);
});
