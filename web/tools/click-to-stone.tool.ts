import { test } from "../tests/support/fixtures.ts";

const STONES = 100;

/** Runs in the page: times each click until the frame that holds its stone has been painted. */
function recordDelays() {
  window.delays = [];
  let clickedAt = 0;
  addEventListener("click", (event) => (clickedAt = event.timeStamp), true);
  const record = () => window.delays.push(performance.now() - clickedAt);
  new MutationObserver(() => requestAnimationFrame(() => setTimeout(record))).observe(
    document.querySelector(".stones"),
    { childList: true },
  );
}

for (const [rule, size] of [
  ["Freestyle", 15],
  ["Renju", 15],
  ["Freestyle", 22],
]) {
  test(`click to stone: ${rule} ${size}`, async ({ table, page }) => {
    await table.newGame({ rule, size });
    await page.evaluate(recordDelays);
    // Every other point of every other row, so that nobody ever makes a line.
    const perRow = Math.ceil(size / 2);
    const count = Math.min(STONES, perRow ** 2);
    for (let index = 0; index < count; index++) {
      const column = String.fromCharCode(97 + 2 * (index % perRow));
      await table.choose(`${column}${2 * Math.floor(index / perRow) + 1}`);
      await page.waitForTimeout(200);
    }
    const delays = (await page.evaluate(() => window.delays)).sort((a, b) => a - b);
    const at = (share) => delays[Math.ceil(share * delays.length) - 1].toFixed(0);
    console.log(`${delays.length} clicks: median ${at(0.5)}, 95% ${at(0.95)}, worst ${at(1)} ms`);
  });
}
