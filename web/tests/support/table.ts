import { expect } from "@playwright/test";

export const pointsIn = (moves) => moves.match(/[a-z]\d+/g) ?? [];

/** Runs in the page. A link changes the address at once, but the screen only at `hashchange`. */
function watchArrivals() {
  navigation.addEventListener("navigate", ({ hashChange }) => {
    if (!hashChange) return;
    window.arrival = new Promise((arrive) =>
      addEventListener("hashchange", arrive, { once: true }),
    );
  });
}

/** The page as a player sees and works it. `input` is "mouse", "touch" or "keyboard". */
export class Table {
  constructor(page, input = "mouse") {
    this.page = page;
    this.input = input;
    this.status = page.locator(".status");
    this.dialog = page.getByRole("dialog");
    this.toast = page.locator(".toast");
    this.callout = page.locator(".callout");
    this.board = page.locator(".board-stage .board");
    this.stones = this.board.locator(".stones circle");
  }

  async open(url) {
    await this.page.addInitScript(watchArrivals);
    await this.page.goto(url);
    await expect(this.board).toBeVisible();
    return this;
  }

  point(name) {
    return this.page.locator(`.board-input [data-point="${name}"]`);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async fromMenu(name) {
    await this.button("More").click();
    await this.page.locator(".menu-items").getByRole("button", { name, exact: true }).click();
  }

  async confirm(name) {
    await this.dialog.getByRole("button", { name, exact: true }).click();
  }

  /** The points that a layer marks, such as ".last-move". */
  marked(layer) {
    const marks = this.board.locator(`${layer} [data-point]`);
    return marks.evaluateAll((all) => all.map((mark) => mark.dataset.point));
  }

  async expectMarked(layer, points) {
    await expect
      .poll(async () => (await this.marked(layer)).sort())
      .toEqual(pointsIn(points).sort());
  }

  async newGame({ rule = "Freestyle", size = 15, opening, ...choices } = {}) {
    await this.button("New game").click();
    await this.dialog.getByRole("radio", { name: rule, exact: true }).check();
    await this.dialog.getByLabel("Board size").selectOption(`${size}×${size}`);
    if (opening) await this.dialog.getByLabel("Opening rule").selectOption(opening);
    await this.start(choices);
  }

  /** Finishes the new-game dialog. With no `level`, two people play. */
  async start({ level, color = "Black", clock = "Untimed", times = {} } = {}) {
    await this.dialog.getByRole("radio", { name: level ? "Computer" : "Two players" }).check();
    if (level) {
      await this.dialog.getByLabel("Level").fill(`${level}`);
      await this.dialog.getByRole("radio", { name: color }).check();
    }
    for (const [label, option] of Object.entries({ Clock: clock, ...times })) {
      await this.dialog.getByLabel(label).selectOption(option);
    }
    await this.confirm("Start");
    await expect(this.dialog).toBeHidden();
  }

  /** From any screen. Two of them have it in their menus. */
  async goToSetUp() {
    await this.page.evaluate(() => (location.hash = "#/setup"));
  }

  /** Arranges stones on an empty board, as far as the dialog that starts the game. */
  async setUp({ black = "", white = "", toMove = "Black" }) {
    await this.goToSetUp();
    const choose = (group, name) =>
      this.page.getByRole("group", { name: group }).getByRole("radio", { name }).check();
    for (const [color, points] of Object.entries({ Black: black, White: white })) {
      await choose("Place", color);
      for (const point of pointsIn(points)) await this.point(point).click();
    }
    await choose("To move", toMove);
    await this.button("Play from here").click();
  }

  /** Chooses a point with this player's input, whatever comes of it. */
  async choose(name) {
    if (this.input === "keyboard") return this.chooseByKeys(name);
    const { x, y } = await this.centreOf(name);
    if (this.input === "mouse") return this.page.mouse.click(x, y);
    await this.page.touchscreen.tap(x, y);
    await this.expectMarked(".aim.touch", name);
    return this.page.touchscreen.tap(x, y);
  }

  /** Two quick taps or clicks on one spot. `between` is what the first is to bring about. */
  async tapTwice(control, between = async () => {}) {
    const box = await control.boundingBox();
    const spot = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    const press = this.input === "mouse" ? "clickAt" : "tapAt";
    await this[press](spot, 1);
    await between();
    await this[press](spot, 2);
  }

  async clickAt({ x, y }, clickCount) {
    await this.page.mouse.move(x, y);
    await this.page.mouse.down({ clickCount });
    await this.page.mouse.up({ clickCount });
  }

  /** A further tap is stamped as following hard on the last, however slow the test runs. */
  async tapAt({ x, y }, clickCount) {
    this.tappedAt = clickCount === 1 ? Date.now() / 1000 : this.tappedAt + 0.15;
    this.screen ??= await this.page.context().newCDPSession(this.page);
    const touch = (type, touchPoints) =>
      this.screen.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: this.tappedAt });
    await touch("touchStart", [{ x, y }]);
    await touch("touchEnd", []);
  }

  async chooseByKeys(name) {
    const { keyboard } = this.page;
    await keyboard.press("b");
    const from = await this.page.evaluate(() => document.activeElement.dataset.point);
    const travel = async (steps, back, forward) => {
      for (let left = Math.abs(steps); left > 0; left--) {
        await keyboard.press(steps < 0 ? back : forward);
      }
    };
    await travel(name.charCodeAt(0) - from.charCodeAt(0), "ArrowLeft", "ArrowRight");
    await travel(name.slice(1) - from.slice(1), "ArrowDown", "ArrowUp");
    await keyboard.press("Enter");
  }

  /** Where the drawn lines cross, taken from the picture and not from the buttons over it. */
  async centreOf(name) {
    const centre = await this.board.locator("> svg").evaluate(async (svg, name) => {
      await window.arrival;
      // The board of a screen that was just left can go between being found and being measured.
      if (!svg.isConnected) return null;
      const crossing = new DOMPoint(100 * (name.charCodeAt(0) - 97), -100 * (name.slice(1) - 1));
      const { x, y } = crossing.matrixTransform(svg.getScreenCTM());
      return { x, y };
    }, name);
    return centre ?? this.centreOf(name);
  }

  async play(moves) {
    // A dialog stays over the board until its request is answered.
    await expect(this.dialog).toBeHidden();
    for (const name of pointsIn(moves)) {
      await this.choose(name);
      await this.board.locator(`.stones [data-point="${name}"]`).waitFor();
    }
  }

  async waitForMyTurn() {
    await expect(this.status).toContainText(/Your turn|wins|You won|Draw/);
  }

  /** Takes the first open point each turn until the game ends. */
  async playToTheEnd() {
    await this.waitForMyTurn();
    while ((await this.page.locator(".status.over").count()) === 0) {
      const open = this.page.locator('.board-input [aria-label$="empty"]').first();
      await this.play(await open.getAttribute("data-point"));
      await this.waitForMyTurn();
    }
  }
}
