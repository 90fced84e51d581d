// Applying a model to a new cohort.
import { call, messageOf } from "./api.js";
import { alertBox, fill, grouped, h, hint, noteList, row, step, table, tiles } from "./dom.js";
import { optionFields } from "./fields.js";
import { FileBox } from "./files.js";
import { problemBox } from "./reading.js";

/** @param {import("./api.js").Validation} validation */
function validationTiles({ performance }) {
  const titles = {
    auc: "AUC",
    sensitivity: "Sensitivity",
    specificity: "Specificity",
    balanced_accuracy: "Balanced accuracy",
  };
  return tiles(
    Object.entries(titles).map(([metric, title]) => {
      const { mean, low, high } = performance[metric];
      const [figure, from, to] = [mean, low, high].map((value) =>
        value === null ? "–" : value.toFixed(2)
      );
      return [title, figure, `95% interval ${from} to ${to}`];
    })
  );
}

/** @param {string} warning */
const sentenceOf = (warning) => warning.replace(/^Warning: (.)/, (_, first) => first.toUpperCase());

/** @param {import("./api.js").Prediction} prediction */
function predictionView({ positive, negative, predictions, validation, notes, csv }) {
  /** @param {string} label */
  const called = (label) =>
    grouped(predictions.filter(({ predicted }) => predicted === label).length);
  const warnings = notes.filter((note) => note.startsWith("Warning"));
  const rows = predictions.map(({ sample, predicted, probability }) => [
    sample,
    predicted || "not predicted",
    probability === null ? "" : probability.toFixed(3),
  ]);
  const calls = table(["Sample", "Predicted", `Probability of ${positive}`], rows, 2);
  calls.classList.add("tall");
  calls.tabIndex = 0;
  const href = URL.createObjectURL(new Blob([csv], { type: "text/csv" }));
  return [
    ...warnings.map((warning) => alertBox("Take care", sentenceOf(warning))),
    h(
      "p",
      { className: "lead" },
      `The model calls ${called(positive)} of the samples ${positive}, ` +
        `and ${called(negative)} ${negative}.`
    ),
    validation && h("h3", {}, "Against the labels that came with the samples"),
    validation && validationTiles(validation),
    noteList(notes.filter((note) => !warnings.includes(note))),
    row(
      h(
        "a",
        { className: "button primary", href, download: "predictions.csv" },
        "Download the predictions"
      )
    ),
    calls,
  ];
}

/** @param {HTMLElement} view @param {import("./draft.js").Draft} draft */
export function predictPage(view, draft) {
  let latestRequest = 0;
  const outcome = h("div");
  const options = h("details");
  const files = new FileBox(draft, () => answer({}));

  /** @param {Record<string, string>} values */
  function answer(values) {
    draft.set(values);
    fill(
      options,
      h("summary", {}, "Advanced options"),
      optionFields(draft, draft.declared(), predict)
    );
    predict();
  }

  async function predict() {
    const request = ++latestRequest;
    const form = draft.form();
    if (!form.model)
      return fill(
        outcome,
        hint("Add a model above, or open a finished run and press “Apply to new samples”.")
      );
    if (form.data.length === 0)
      return fill(outcome, hint("Add the table of the new samples above."));
    fill(outcome, hint("Predicting…"));
    const reply = await call("predict", JSON.stringify(form)).catch((error) => ({
      problem: { message: messageOf(error), option: null, answers: [] },
    }));
    if (request !== latestRequest) return;
    fill(outcome, reply.problem ? problemBox(reply.problem, answer, files) : predictionView(reply));
  }

  fill(
    view,
    h("h1", {}, "Predict new samples"),
    h(
      "p",
      { className: "intro" },
      "Apply a panel to another cohort. If its classes are known, " +
        "you also see how well the panel did."
    ),
    step(
      "A model and the new samples",
      files.view(
        "The model is a run's model.json. " +
          "The table needs the panel's genes, by name or by symbol, in any order."
      )
    ),
    step("Predictions", outcome, options)
  );
  files.refresh();
}
