import type { Option } from "../options.js";

/** Parameters that are used in more than one place. */

export const seed = {
  summary: "The seed of the random numbers",
  number: { min: 0, max: 2 ** 32 - 1, whole: true },
  default: 1,
} as const satisfies Option;

export const tail = {
  summary: "Test for more weight than expected, for less (absent pairs too), or for both",
  choices: ["over", "under", "both"],
  default: "over",
} as const satisfies Option;

export const trials = {
  summary: "How many random networks to draw",
  number: { min: 1, max: 1e9, whole: true },
  default: 10_000,
} as const satisfies Option;
