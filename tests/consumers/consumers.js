import { cpSync, writeFileSync } from "node:fs";
import { afterAll } from "vitest";
import { parquet, sheetOf, workbook } from "../web/files/packed.js";
import { backboneOfFlights, flights } from "./expected.js";
import { Project } from "./project.js";

const columnOf = (name) => [name, flights.map((flight) => flight[name])];

/** The readers of these are loaded on demand, which each way of loading the package must get right. */
const packed = {
  "flights.xlsx": workbook({ flights: sheetOf(flights.columns, ...flights.map(Object.values)) }),
  "flights.parquet": parquet(Object.fromEntries(flights.columns.map(columnOf))),
};

/** A project that holds the consumers in projects/ and their data, and lasts until the test file ends. */
export function consumersProject() {
  const project = new Project();
  afterAll(() => project.remove());
  cpSync("tests/consumers/projects", project.folder, { recursive: true });
  project.addSamples(".");
  for (const [name, bytes] of Object.entries(packed)) writeFileSync(project.path(name), bytes);
  writeFileSync(project.path("expected.json"), JSON.stringify(backboneOfFlights()));
  return project;
}

/** The same network in each file. */
export const files = ["flights.csv", ...Object.keys(packed)];
