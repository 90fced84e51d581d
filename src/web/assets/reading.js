// What was read from a table, and the question or refusal that it led to.
import { alertBox, button, counted, grouped, h, hint, noteList, row, table, tiles } from "./dom.js";
import { QUESTIONS, inPageWords } from "./wording.js";

/** @param {import("./api.js").Inspection} found */
export function readingSummary(found) {
  const { preview, scale, missing, patients } = found;
  const merged = found.merged_genes !== null && found.merged_genes !== found.genes;
  const rows = preview.samples.map((sample, at) => [
    sample,
    ...preview.values[at].map((value) => (value === null ? "missing" : String(value))),
  ]);
  /** @param {number} value */
  const rounded = (value) => Number(value).toLocaleString("en", { maximumSignificantDigits: 3 });
  return [
    h("p", { className: "caption" }, h("b", {}, found.file), ` · ${found.format}`),
    tiles([
      [
        "Samples",
        grouped(found.samples),
        patients ? `from ${counted(patients.count, "patient")}` : "",
      ],
      [
        "Genes",
        grouped(found.genes),
        merged ? `merged into ${grouped(Number(found.merged_genes))}` : "",
      ],
      ["Values", `${rounded(scale.min)} to ${rounded(scale.max)}`, scale.kind],
      [
        "Missing values",
        grouped(missing.cells),
        missing.cells > 0 ? `in ${counted(missing.genes, "gene")}` : "",
      ],
    ]),
    table(["The first samples and genes", ...preview.genes], rows, 1),
    noteList(found.notes),
  ];
}

/** @param {import("./api.js").Column} column */
function levelsText({ levels, distinct }) {
  const shown = Object.entries(levels)
    .slice(0, 5)
    .map(([label, count]) => `${label} (${count})`);
  return shown.join(", ") + (distinct > shown.length ? ", …" : "");
}

/**
 * @param {import("./api.js").Problem} problem
 * @param {(values: Record<string, string>) => void} answer
 * @param {import("./files.js").FileBox} files
 * @param {import("./api.js").Column[]} columns
 */
export function problemBox({ message, option, answers }, answer, files, columns = []) {
  if (!option) return alertBox("This cannot be used as it is", message);
  const choices = answers.map((value) => {
    const column = columns.find(({ name }) => name === value);
    return row(
      button(value, () => answer({ [option]: value })),
      column && hint(levelsText(column))
    );
  });
  const isAboutLabels = option === "positive" || option === "negative";
  const wantsSheet = option === "labels" || option === "class-column";
  return h(
    "div",
    { className: "question" },
    h("strong", {}, QUESTIONS[option] || "One thing is unclear"),
    isAboutLabels
      ? h("p", {}, "Mark at least one label below as positive, and one as negative.")
      : [...choices, wantsSheet && row(files.chooser("Add a sample sheet", "labels"))],
    h(
      "details",
      { open: !QUESTIONS[option] },
      h("summary", {}, "Why this is asked"),
      hint(inPageWords(message))
    )
  );
}
