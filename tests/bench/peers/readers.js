// The JavaScript readers of other formats. Each numbers the labels, and gives the weights.
import Graph from "graphology";
import graphologyGexf from "graphology-gexf";
import { numberRows } from "./javascript.js";

const textOf = (bytes) => new TextDecoder().decode(bytes);

export const gexf = (bytes) => graphologyGexf.parse(Graph, textOf(bytes)).mapEdges((_, { weight }) => weight);

export const json = (bytes) => numberRows(JSON.parse(textOf(bytes)).links, ["source", "target", "weight"]).weight;
