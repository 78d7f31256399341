import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";

export const FINISHED_GAME = `(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[freestyle]GN[Club final]EV[Spring open]
PB[Black player]PW[White player]DT[2024-04-25]RE[B+]
;B[hh];W[hg];B[ih];W[ig];B[jh];W[jg];B[kh];W[gh];B[lh])`;

export const STUDY = `(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[renju]GN[<b>Two</b> replies]
C[<img src=x onerror=alert(1)> is only text];B[hh]LB[hg:A][ig:B]
(;W[hg]C[The direct reply];B[ig])(;W[ig]C[The indirect reply];B[jf]))`;

/** `count` games of one move each, named "Round 1" and so on. */
export const manyGames = (count) =>
  Array.from({ length: count }, (_, index) => {
    return `(;FF[4]GM[4]SZ[15]RU[renju]GN[Round ${index + 1}];B[hh])`;
  }).join("\n");

/** The library as a player sees and works it. */
export class Library {
  constructor(table) {
    this.table = table;
    this.page = table.page;
    this.cards = this.page.locator(".game-card");
  }

  async visit() {
    await this.page.getByRole("link", { name: "My games" }).click();
    await expect(this.page.locator(".library-head")).toContainText(/\d+ games?/);
  }

  /** Opens files through the Open button. `files` maps names to text or bytes. */
  async open(files) {
    await this.visit();
    await this.table.button("Open").click();
    const chosen = Object.entries(files).map(([name, content]) => {
      return { name, mimeType: "application/octet-stream", buffer: Buffer.from(content) };
    });
    await this.table.dialog.getByLabel("Choose files").setInputFiles(chosen);
  }

  /** Downloads what the open export dialog offers. */
  async download() {
    const started = this.page.waitForEvent("download");
    await this.table.confirm("Download");
    const file = await started;
    return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
  }

  async chooseFormat(name) {
    await this.table.dialog.getByRole("radio", { name }).check();
  }

  clipboard() {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }
}
