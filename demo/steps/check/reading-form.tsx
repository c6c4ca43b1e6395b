import { type Format, type Network, preview, type ReadOptions } from "edgesift/worker";
import { Select } from "../../controls/select.js";
import { TextField } from "../../controls/text-field.js";
import { type Plan, withReading } from "../../state/plan.js";
import { request } from "../../state/session.js";
import { useLatest } from "../../state/use-latest.js";
import { choicesOf, labelOf, type Value, wordsFor } from "../../words/options.js";
import { Columns } from "./columns.js";

type Fields = Partial<Record<keyof ReadOptions, Value>>;

const defaults: Fields = { selfLoops: "drop", duplicates: "sum", badRows: "error" };

/** The formats in which the weight is one of the edges' named attributes. */
const withEdgeAttributes: Format[] = ["json", "graphml", "gexf", "gml"];

/** How the file is read. Each field that is left to the library shows what the library made of it. */
export function ReadingForm({ plan, network }: { plan: Plan; network?: Network }) {
  const { reading } = plan;
  const { value: head, error } = useLatest(() => preview(plan.file, reading), [plan.file, reading]);
  const table = head?.table;
  const set = (options: ReadOptions): void => request(withReading(plan, options));
  // A workbook has no preview while its sheet is wrong, and a matrix's does not say that it is in one.
  const isWorkbook = head?.format === "xlsx" || "sheet" in reading || /\.xls[xm]$/i.test(plan.file.name);
  const isText = !isWorkbook && head?.format !== "parquet";
  const guesses: Fields = {
    ...((table ?? error) && {
      header: table?.header,
      ...(isText && { delimiter: table?.delimiter }),
      decimal: undefined,
    }),
    directed: network?.directed,
    bipartite: network?.bipartite,
  };
  const field = (name: string, standard: Value | undefined, guess: [undefined, string][] = []) => (
    <Select<unknown>
      key={name}
      label={labelOf(name)}
      value={reading[name as keyof ReadOptions] ?? standard}
      choices={[...guess, ...choicesOf(name)]}
      onChange={(choice) => set({ [name]: choice })}
    />
  );
  const typedField = (name: "sheet" | "weight") => (
    <TextField
      label={labelOf(name)}
      value={String(reading[name] || "")}
      placeholder="Automatic"
      onChange={(text) => set({ [name]: text || undefined })}
    />
  );
  return (
    <>
      {isWorkbook && <div class="fields">{typedField("sheet")}</div>}
      {table && <Columns table={table} reading={reading} onChange={set} />}
      <div class="fields">
        {head && withEdgeAttributes.includes(head.format) && typedField("weight")}
        {Object.entries<Value | undefined>(guesses).map(([name, guess]) =>
          field(name, undefined, [[undefined, guess === undefined ? "Automatic" : `${wordsFor(name, guess)} (auto)`]]),
        )}
        {isText && field("encoding", "utf-8")}
        {Object.entries(defaults).map(([name, standard]) => field(name, standard))}
      </div>
    </>
  );
}
