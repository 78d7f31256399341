import { expectAccessible, expectNoScrolling } from "./support/checks.ts";
import { expect, PHONE, test } from "./support/fixtures.ts";

const guideOf = (table) => table.page.getByRole("region", { name: "Opening guide" });
const blackSeat = (table) => table.page.locator(".seat.black strong");

/** Each step is what the guide must say, then a point or a button. */
async function follow(table, steps) {
  for (const [says, answer] of steps) {
    await expect(guideOf(table).locator("> p")).toContainText(says);
    if (/^[a-z]\d+$/.test(answer)) await table.choose(answer);
    else await guideOf(table).getByRole("button", { name: answer, exact: true }).click();
  }
}

const CENTRE = ["Place stone 1 (black) in the centre", "h8"];
const THREE_FREE = [
  ["Place stone 1 (black) anywhere", "h8"],
  ["Place stone 2 (white) anywhere", "h9"],
  ["Place stone 3 (black) anywhere", "c3"],
];
const THREE_CENTRAL = [
  CENTRE,
  ["stone 2 (white) inside the central 3×3", "h9"],
  ["stone 3 (black) inside the central 5×5", "h7"],
];
const choose = (button) => ["Choose a colour", button];
const offers = (points) =>
  points.map((point, index) => [`Offer fifth move ${index + 1} of ${points.length}`, point]);
const KEEP = ["Keep one of the lettered fifth moves", "g8"];
const FOUR_WITH_SWAPS = [
  CENTRE,
  choose("Swap to Black"),
  THREE_CENTRAL[1],
  choose("Stay Black"),
  THREE_CENTRAL[2],
  choose("Stay White"),
  ["stone 4 (white) inside the central 7×7", "i9"],
];

const OPENINGS = [
  {
    opening: "Pro",
    rule: "Standard",
    steps: [CENTRE, THREE_FREE[1], ["stone 3 (black) outside the central 5×5", "k8"]],
    stones: "h8 h9 k8",
    black: "Player 1",
  },
  {
    opening: "Long Pro",
    rule: "Standard",
    steps: [CENTRE, THREE_FREE[1], ["stone 3 (black) outside the central 7×7", "l8"]],
    stones: "h8 h9 l8",
    black: "Player 1",
  },
  {
    opening: "Swap after 1",
    rule: "Freestyle",
    steps: [THREE_FREE[0], choose("Swap to Black")],
    stones: "h8",
    black: "Player 2",
  },
  {
    opening: "Swap",
    rule: "Standard",
    steps: [...THREE_FREE, choose("Stay White")],
    stones: "h8 h9 c3",
    black: "Player 1",
  },
  {
    opening: "Swap2",
    rule: "Standard",
    steps: [
      ...THREE_FREE,
      choose("Add two stones"),
      ["Place stone 4 (white)", "d4"],
      ["Place stone 5 (black)", "e6"],
      choose("Swap to White"),
    ],
    stones: "h8 h9 c3 d4 e6",
    black: "Player 2",
  },
  {
    opening: "RIF",
    steps: [
      ...THREE_CENTRAL,
      choose("Swap to Black"),
      ["stone 4", "i9"],
      ...offers(["g8", "g9"]),
      KEEP,
    ],
    stones: "h8 h9 h7 i9 g8",
    black: "Player 2",
  },
  {
    opening: "Yamaguchi",
    steps: [
      ...THREE_CENTRAL,
      ["Name how many", "3"],
      choose("Stay White"),
      ["stone 4", "i9"],
      ...offers(["g7", "g8", "g9"]),
      KEEP,
    ],
    stones: "h8 h9 h7 i9 g8",
    black: "Player 1",
  },
  {
    opening: "Soosõrv-8",
    steps: [
      ...THREE_CENTRAL,
      choose("Swap to Black"),
      ["stone 4", "i9"],
      ["Name how many", "2"],
      choose("Swap to White"),
      ...offers(["g8", "g9"]),
      KEEP,
    ],
    stones: "h8 h9 h7 i9 g8",
    black: "Player 1",
  },
  {
    opening: "Taraguchi-10",
    steps: [
      ...FOUR_WITH_SWAPS,
      choose("Swap to White"),
      ["stone 5 (black) inside the central 9×9", "d4"],
      choose("Stay White"),
    ],
    stones: "h8 h9 h7 i9 d4",
    black: "Player 1",
  },
  {
    opening: "Taraguchi-10",
    steps: [
      ...FOUR_WITH_SWAPS,
      choose("Offer ten moves"),
      ...offers([3, 4, 5, 6, 7, 8, 9, 10, 11, 12].map((row) => `g${row}`)),
      KEEP,
    ],
    stones: "h8 h9 h7 i9 g8",
    black: "Player 2",
  },
];

for (const { opening, rule = "Renju", steps, stones, black } of OPENINGS) {
  test(`${opening} is guided through ${steps.length} steps to normal play`, async ({ table }) => {
    await table.newGame({ rule, opening });
    await follow(table, steps);
    await expect(table.status).toContainText("White to move");
    await expect(guideOf(table)).toBeHidden();
    await expect(blackSeat(table)).toHaveText(black);
    await table.play("o15");
    await table.expectMarked(".stones", `${stones} o15`);
    await expect(table.point("o15")).toHaveAccessibleName("o15, white");
  });
}

test("the dialog offers only the protocols and boards that fit", async ({ table }) => {
  await table.button("New game").click();
  const [opening, size] = ["Opening rule", "Board size"].map((name) =>
    table.dialog.getByLabel(name),
  );
  await table.dialog.getByRole("radio", { name: "Renju" }).check();
  await expect(opening.getByRole("option").nth(1)).toHaveText("RIF");
  await size.selectOption("8×8");
  await opening.selectOption("RIF");
  await expect(size).toHaveValue("11×11");
  await expect(size.getByRole("option", { name: "14×14" })).toHaveCount(0);
  await expectAccessible(table.page);
  await table.dialog.getByRole("radio", { name: "Connect6" }).check();
  await expect(opening).toBeHidden();
  await table.start();
  await expect(table.page.getByRole("heading", { level: 1 })).toContainText("Connect6 · 11×11");
});

test("the computer opens, swaps when it should, and its choice can be undone", async ({
  table,
}) => {
  await table.newGame({ rule: "Standard", opening: "Swap2", level: 10, color: /^Me$/ });
  await table.play("h8 a1 i9");
  await expect(table.status).toContainText("Computer swapped to Black");
  await expect(blackSeat(table)).toHaveText("Computer");
  await table.button("Undo").click();
  await expect(guideOf(table)).toContainText("Place stone 3");
  await expect(blackSeat(table)).toHaveText("You");

  await table.button("Resign").click();
  await table.confirm("Resign");
  await table.button("Rematch").click();
  await expect(guideOf(table)).toContainText("Choose a colour");
  await expect(table.stones).toHaveCount(3);
  await table.button("Hint").click();
  await guideOf(table).locator(".primary").click();
  await table.waitForMyTurn();
  await expect(guideOf(table)).toBeHidden();
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, input: "touch" });

  test("the zone and a mirrored offer are explained, and a restart loses nothing", async ({
    table,
    page,
    server,
  }) => {
    const tap = (point) => table.point(point).tap();
    await table.newGame({ rule: "Renju", opening: "RIF", clock: "Per game" });
    await table.play("h8");
    await expect(table.status).toContainText("Player 1's turn");
    await expect(table.board.locator(".zone")).toHaveAttribute("data-zone", "inside 3");
    await expect(table.point("h10")).toHaveAccessibleName(/outside the allowed zone/);
    await tap("h10");
    await expect(table.toast).toHaveText("This stone must go inside the central 3×3.");
    await table.play("h9 h7");
    await expect(table.status).toContainText("Player 2's turn");
    await expectNoScrolling(page);
    await expectAccessible(page);
    await follow(table, [
      choose("Swap to Black"),
      ["stone 4", "h6"],
      ["1 of 2", "g8"],
      ["2 of 2", "i7"],
    ]);
    await expect(table.callout).toContainText("i7 is the same move as g8");

    await server.kill();
    await server.start();
    await page.reload();
    await table.expectMarked(".offers", "g8");
    await table.button("Undo").click();
    await follow(table, [...offers(["g9", "g8"]), KEEP]);
    await table.expectMarked(".stones", "h8 h9 h7 h6 g8");

    await page.goto(`${server.url}#/library`);
    await page.locator(".game-card a").first().click();
    await expect(page.locator(".notes")).toContainText(
      "Player 1 opened · Player 2 swapped to Black · Offered: g9, g8 · Player 1 kept g8",
    );
  });
});
