import { expect, PHONE, test } from "./support/fixtures.ts";

const BLACK_FIVE = "h8 a1 i8 a3 j8 a5 k8 a7 l8";
const BLACK_SIX = "c8 a1 d8 a3 e8 a5 g8 a7 h8 a9 f8";
const ENCLOSED_FIVE = "d8 c8 e8 i8 f8 a1 g8 a3 h8";

/** For each rule: moves that it lets play go on after, then moves that win on `line`. */
const GAMES = [
  { rule: "Freestyle", before: "", win: BLACK_SIX, line: "c8 d8 e8 f8 g8 h8", winner: "Black" },
  { rule: "Standard", before: BLACK_SIX, win: "a2 o1 a4", line: "a1 a2 a3 a4 a5", winner: "White" },
  { rule: "Renju", before: "", win: BLACK_FIVE, line: "h8 i8 j8 k8 l8", winner: "Black" },
  {
    rule: "Caro",
    before: ENCLOSED_FIVE,
    win: "a2 o1 a4 o3 a5",
    line: "a1 a2 a3 a4 a5",
    winner: "White",
  },
  {
    rule: "Caro 6+",
    before: "c8 b8 d8 i8 e8 a1 g8 a3 h8 a5",
    win: "f8",
    line: "c8 d8 e8 f8 g8 h8",
    winner: "Black",
  },
  {
    rule: "Connect6",
    size: 19,
    before: "j10 a1 a3 k10 l10 a5 a7 m10 n10 a9 a11",
    win: "o10",
    line: "j10 k10 l10 m10 n10 o10",
    winner: "Black",
  },
  {
    rule: "Four",
    size: 5,
    before: "a5 a1 b4 b1 c3 c1",
    win: "d2",
    line: "a5 b4 c3 d2",
    winner: "Black",
  },
];

for (const { rule, size, before, win, line, winner } of GAMES) {
  test(`two people play ${rule} to its end`, async ({ table, page }) => {
    await table.newGame({ rule, size });
    await expect(page.getByRole("heading", { level: 1 })).toContainText(rule);
    await table.play(before);
    await expect(table.status).toContainText("to move");
    await table.play(win);
    await expect(table.status).toContainText(`${winner} wins`);
    await table.expectMarked(".rings.win", line);
    await expect(table.board.locator(".rows.win path")).toHaveCount(1);
  });

  test(`a person plays ${rule} against the computer to its end`, async ({ table }) => {
    await table.newGame({ rule, size: 9, level: 2, color: "White" });
    await table.playToTheEnd();
    await expect(table.status).toContainText(/wins|You won/);
    expect((await table.marked(".rings.win")).length).toBeGreaterThanOrEqual(4);
  });
}

for (const input of ["touch", "keyboard"]) {
  test.describe(`by ${input}`, () => {
    test.use({ input, ...(input === "touch" && PHONE) });

    test("two people play a game to its end", async ({ table }) => {
      await table.newGame();
      await table.play(BLACK_FIVE);
      await expect(table.status).toContainText("Black wins");
    });

    test("the first screen is played to its end against the computer", async ({ table }) => {
      await table.playToTheEnd();
      await expect(table.status).toContainText(/wins|You won/);
    });
  });
}

test("a line along the edge of the largest board wins, and nothing is accepted after it", async ({
  table,
}) => {
  await table.newGame({ size: 22 });
  await table.play("v22 a1 v21 b1 v20 c1 v19 d1 v18");
  await table.choose("e1");
  await expect(table.toast).toHaveText("The game is over.");
  await expect(table.status).toContainText("Black wins");
  await expect(table.stones).toHaveCount(9);
  await expect(table.page.locator(".score strong")).toHaveText("1 : 0");
});

test("a full board is a draw", async ({ table }) => {
  await table.newGame({ size: 5 });
  await table.play("a1 c1 b1 d1 e1 a2 c2 b2 d2 e2 a3 c3 b3 d3 e3 a4 c4 b4 d4 e4 a5 c5 b5 d5 e5");
  await expect(table.status).toContainText(/Draw.*The board is full/);
});

test("the computer plays a dead position out to a draw", async ({ table }) => {
  await table.newGame({ size: 5 });
  await table.setUp({ black: "a1 b3 c5 d2 e4 c2", white: "a2 b4 c1 d3 e5 d5 e1" });
  await table.start({ level: 5 });
  await table.playToTheEnd();
  await expect(table.status).toContainText("Draw");
});

test("the computer sees a four that was left standing", async ({ table }) => {
  await table.newGame();
  await table.play("h8h7i7g9h6g5g7i6g8f8f6e5f5j10i10i11k9h10j12l10");
  await table.button("Hint").click();
  await table.expectMarked(".rings.hint", "e7");
  await expect(table.status).toContainText("Hint: e7");
  await table.play("e7");
  await table.expectMarked(".rings.hint", "");
});

test("Connect6 counts the stones of a turn, marks both, and undoes one at a time", async ({
  table,
}) => {
  await table.newGame({ rule: "Connect6", size: 19 });
  await expect(table.status).toContainText("Black to move · 1 stone left");
  await table.play("j10");
  await expect(table.status).toContainText("White to move · 2 stones left");
  await table.play("k11");
  await expect(table.status).toContainText("White to move · 1 stone left");
  await table.button("Undo").click();
  await expect(table.status).toContainText("White to move · 2 stones left");
  await table.play("i9 i11");
  await table.expectMarked(".last-move", "i9 i11");
  await expect(table.status).toContainText("Move 3 · Last: White i9 i11");
});

test("seven in a row wins Connect6", async ({ table }) => {
  await table.newGame({ rule: "Connect6", size: 9 });
  await table.setUp({ black: "a5 b5 c5 e5 f5 g5" });
  await table.start();
  await table.play("d5");
  await expect(table.status).toContainText(/Black wins.*7 in a row/);
});
