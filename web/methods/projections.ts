import type { Citation, Method } from "./method.js";
import { seed, tail, trials } from "./parameters.js";

const side = {
  summary: "The side whose nodes are linked to one another",
  choices: ["source", "target"],
  default: "source",
} as const;

const projection = {
  input: "bipartite",
  kind: "test",
  tests: "pairs",
  parameters: { side, tail },
  cut: { alpha: 0.05, correction: "by" },
} as const;

const comparison: Citation = {
  authors: ["Neal", "Domagalski", "Sagan"],
  year: 2021,
  title:
    "Comparing alternatives to the fixed degree sequence model for extracting the backbone of bipartite projections",
  journal: "Scientific Reports",
};

/** Tests of the neighbours that two nodes on one side of a bipartite network share. */
export const projections = [
  {
    ...projection,
    name: "sdsm",
    title: "stochastic degree sequence model",
    summary: "Links the nodes that share more neighbours than the degrees of both sides, on average, explain.",
    suits: "The first choice for who-belongs-to-what data: it allows for busy members and for popular items.",
    citations: [
      {
        authors: ["Neal"],
        year: 2014,
        title:
          "The backbone of bipartite projections: inferring relationships from co-authorship, co-sponsorship, co-attendance and other co-behaviors",
        journal: "Social Networks",
      },
      comparison,
    ],
  },
  {
    ...projection,
    name: "fdsm",
    title: "fixed degree sequence model",
    summary: "Links the nodes that share more neighbours than in random networks with exactly the same degrees.",
    suits: "The most powerful null, by simulation. A correction needs many trials.",
    parameters: { side, tail, trials, seed },
    passes: "trials",
    citations: [
      {
        authors: ["Zweig", "Kaufmann"],
        year: 2011,
        title: "A systematic approach to the one-mode projection of bipartite graphs",
        journal: "Social Network Analysis and Mining",
      },
      {
        authors: ["Strona", "Nappo", "Boccacci", "Fattorini", "San-Miguel-Ayanz"],
        year: 2014,
        title: "A fast and unbiased procedure to randomize ecological binary matrices with fixed row and column totals",
        journal: "Nature Communications",
      },
    ],
  },
  {
    ...projection,
    name: "svn",
    title: "hypergeometric test of shared neighbours",
    summary: "Links the nodes that share more neighbours than their own degrees explain.",
    suits: "Items that are all about equally popular. Otherwise it keeps too much, unless it is split.",
    parameters: {
      side,
      tail,
      split: {
        summary: "Test within each group of the other side's nodes of one degree",
        choices: [true, false],
        default: false,
      },
    },
    citations: [
      {
        authors: ["Tumminello", "Miccichè", "Lillo", "Piilo", "Mantegna"],
        year: 2011,
        title: "Statistically validated networks in bipartite complex systems",
        journal: "PLoS ONE",
      },
    ],
  },
  {
    ...projection,
    name: "fixed-column",
    title: "fixed column model",
    summary: "Links the nodes that share more neighbours than the other side's degrees explain.",
    suits: "Members that are all about equally busy. Otherwise it favours the busy ones.",
    citations: [comparison],
  },
  {
    ...projection,
    name: "fixed-fill",
    title: "fixed fill model",
    summary: "Links the nodes that share more neighbours than the number of links explains.",
    suits: "A baseline that allows for no degrees: a threshold with a p-value.",
    citations: [comparison],
  },
] as const satisfies readonly Method[];
