import { readFileSync } from "node:fs";
import { csvParse, group, sum } from "d3";
import { expect } from "vitest";

export const flights = csvParse(readFileSync("node_modules/vega-datasets/data/flights-airport.csv", "utf8"));

const ends = ["origin", "destination"].map((end) => {
  const flightsAt = group(flights, (flight) => flight[end]);
  return (flight) => {
    const all = flightsAt.get(flight[end]);
    return (1 - flight.count / sum(all, ({ count }) => count)) ** (all.length - 1);
  };
});

/** The backbone of flights.csv at an alpha, by the disparity filter's formula: [source, target, p] for each edge. */
export const backboneOfFlights = (alpha = 0.05) =>
  flights
    .map((flight) => [flight.origin, flight.destination, Math.min(...ends.map((pAt) => pAt(flight)))])
    .filter(([, , p]) => p < alpha);

/** Matches that backbone at alpha 0.05. */
export const kept = backboneOfFlights().map(([source, target, p]) => [source, target, expect.closeTo(p, 12)]);
