// The page in Chromium. Each time runs from the user's last action until the page shows its result, once.
import { statSync } from "node:fs";
import { formats } from "../../../demo/steps/take-away/download.ts";
import { labelOf, wordsFor } from "../../../demo/words/options.ts";
import { tenthOf } from "../jobs.js";

const counted = "body:has(#counts):not(:has(.progress))";

/** In the page: the time from the last input event until the selector matches again. */
function startWatch(selector) {
  let [start, wasAway] = [0, !document.querySelector(selector)];
  const stop = new AbortController();
  for (const type of ["change", "click"]) {
    addEventListener(type, ({ timeStamp }) => (start = timeStamp), { capture: true, signal: stop.signal });
  }
  window.watch = new Promise((resolve) => {
    new MutationObserver((_, observer) => {
      wasAway ||= !document.querySelector(selector);
      if (!wasAway || !document.querySelector(selector)) return;
      resolve(performance.now() - start);
      observer.disconnect();
      stop.abort();
    }).observe(document.body, { childList: true, attributes: true, characterData: true, subtree: true });
  });
}

export const pageAt = (browser, url) => async (data) => {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  page.setDefaultTimeout(300_000);
  const field = (label) => page.getByLabel(label, { exact: true });
  const click = (name) => page.getByRole("button", { name, exact: true }).click();

  /** The picture is drawn on the same cores, so the next action waits for it. */
  async function timed(action, until = counted) {
    await page.evaluate(startWatch, until);
    await action();
    const ms = await page.evaluate(() => window.watch);
    await page.locator(counted).waitFor();
    await page.locator('.picture[aria-busy="false"], #see .placeholder').first().waitFor();
    return { ms, kept: Number(await page.locator("#counts").getAttribute("data-edges")) };
  }

  async function set(name, value) {
    if (name === "connected") return page.getByRole("checkbox", { name: /connected/ }).setChecked(value);
    if (name === "method") return field("Method").selectOption(value);
    if (name === "correction") return field("Correction").selectOption({ label: wordsFor(name, value) });
    await field(labelOf(name)).fill(String(value));
    await field(labelOf(name)).press("Enter");
  }
  const setAll = async (options) => {
    for (const entry of Object.entries(options)) await set(...entry);
  };

  let state;
  async function load(file) {
    const path = await data.path(file);
    await page.goto(url, { waitUntil: "networkidle" });
    state = undefined;
    return timed(() => field("Choose a file").setInputFiles(path));
  }

  /** Jobs in a row that start from the same file and count of edges share a tab. */
  async function startFrom(file, top) {
    if (state === `${file} ${top}`) return;
    await load(file);
    if (top) await timed(() => field("By edge count").check());
    if (top) await timed(() => set("top", top));
    state = `${file} ${top}`;
  }

  const calls = {
    async readNodes() {
      await click("Columns, options and node file");
      const path = await data.path("nodes");
      return timed(() => field("Add a node file").setInputFiles(path));
    },
    sweep: () => timed(() => set("correction", "bh"), '.cut g.edges path:not([d=""])'),
    describe: () => timed(() => set("alpha", 0.03), "#paragraph:not(:empty)"),
    heterogeneity: () => timed(() => page.getByText("How uneven are the weights?").click(), ".evenness p"),
    compare: () => timed(() => click("Pin this backbone"), "#compare table"),
  };

  return {
    read: ({ file }) => load(file),
    async score({ file, scoring, cut }) {
      await startFrom(file, cut.top);
      // The method that the page starts with must be left before it can be chosen.
      if ((await field("Method").inputValue()) === scoring.method) await timed(() => set("method", "threshold"));
      return timed(() => setAll(scoring));
    },
    async cut({ scoring, cut }) {
      if (cut.fraction) return undefined;
      await startFrom("CSV", cut.top && 100);
      if (scoring) await timed(() => setAll(scoring));
      if (cut.min) await timed(() => field("By score").check());
      const result = await timed(() => setAll(cut));
      if (!cut.correction || cut.correction === "by") state = undefined;
      return result;
    },
    async call({ call }) {
      if (!calls[call]) return undefined;
      await startFrom("CSV");
      state = undefined;
      return { ms: (await calls[call]()).ms };
    },
    async write({ format }) {
      await startFrom("CSV", tenthOf(data.rows).top);
      await page.locator("#take-away").getByLabel("Format").selectOption({ label: formats[format].title });
      const [download, { ms }] = await Promise.all([
        page.waitForEvent("download"),
        timed(() => click("Download the edges"), '#take-away .primary[aria-busy="false"]'),
      ]);
      return { ms, bytes: statSync(await download.path()).size };
    },
    close: () => page.close(),
  };
};
