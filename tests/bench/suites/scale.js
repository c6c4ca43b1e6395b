// The largest jobs, with their peak memory. PART=command, page or projection runs one. The page's needs Linux's /proc.
import assert from "node:assert/strict";
import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { launchBrowser } from "../../browser/launch.js";
import { hostSite } from "../../browser/site.js";
import { runCommand } from "../command.js";
import { memberships, pareto, randomFrom, toCsv } from "../generate.js";
import { table } from "../measure.js";
import { scratch } from "../scratch.js";

const row = table("Scale", ["Job", "Seconds", "Peak of its process, MB", "Goal", "Of the whole browser, MB"]);
const wanted = (part) => part === (process.env.PART ?? part);
const [input, output] = [scratch("in.csv"), scratch("out.csv")];

async function report(job, most, work) {
  const start = performance.now();
  const [peak, whole = ""] = [await work()].flat();
  row(job, (performance.now() - start) / 1000, peak, `${most}${peak > most ? ", missed" : ""}`, whole);
}

/** Heavy-tailed, in random order, with the repeats, reverses and loops that chance gives. */
function writeEdges(rows, nodes) {
  const random = randomFrom(1);
  const draw = () => (Math.floor(nodes * random() ** 2) * 7919) % nodes;
  writeFileSync(input, "source,target,weight\n");
  for (let written = 0; written < rows; written += 1e5) {
    appendFileSync(input, Array.from({ length: 1e5 }, () => `n${draw()},n${draw()},${pareto(1)(random)}\n`).join(""));
  }
}

/** The memory of the tab's process, and of all of the browser's together. Shared pages count once. */
async function megabytesOf(session) {
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const sizeOf = ({ id }) => readFileSync(`/proc/${id}/smaps_rollup`, "utf8").match(/^Pss: +(\d+)/m)[1] * 1.024e-3;
  const sizes = processInfo.map(sizeOf);

  return {
    tab: Math.max(...sizes.filter((_, at) => processInfo[at].type === "renderer")),
    all: sizes.reduce((sum, size) => sum + size),
  };
}

async function peaksDuring(session, work) {
  const samples = [];
  // A process may end while it is being read.
  const sampling = setInterval(
    () =>
      megabytesOf(session).then(
        (sample) => samples.push(sample),
        () => {},
      ),
    100,
  );
  await work();
  clearInterval(sampling);
  return ["tab", "all"].map((key) => Math.max(...samples.map((sample) => sample[key])));
}

async function loadAndDownload(page) {
  await page.locator("input[type=file]").first().setInputFiles(input);
  const download = page.getByRole("button", { name: "Download the edges" });
  const [file] = await Promise.all([page.waitForEvent("download"), download.click()]);
  await file.saveAs(scratch("download.csv"));
}

async function draw(page) {
  await page.getByRole("button", { name: "Draw the strongest edges" }).click();
  await page.locator('.picture[aria-busy="false"]').waitFor();
}

if (wanted("command") || wanted("page")) {
  writeEdges(20e6, 2e6);
  await report("20 million edges, the command", 2500, () => runCommand(input, "-o", output).megabytes);
}

if (wanted("page")) {
  const [site, browser] = await Promise.all([hostSite(), launchBrowser()]);
  const [page, session] = [await browser.newPage(), await browser.newBrowserCDPSession()];
  page.setDefaultTimeout(300_000);
  await page.goto(site.url);
  await report("20 million edges, the page in Chromium", 2500, () => peaksDuring(session, () => loadAndDownload(page)));
  await report("Then its picture, on request", 2500, () => peaksDuring(session, () => draw(page)));
  assert(readFileSync(scratch("download.csv")).equals(readFileSync(output)));
  await Promise.all([browser.close(), site.close()]);
}

if (wanted("projection")) {
  writeFileSync(input, toCsv({ ...memberships(1e5, 2e5, 1e6), weight: new Float64Array(1e6).fill(1) }));
  for (const method of ["svn", "sdsm"]) {
    await report(
      `\`${method}\`, 100,000 × 200,000 with a million links`,
      1500,
      () => runCommand(input, "--method", method, "-o", output).megabytes,
    );
  }
}
