// One run: its progress while it goes, and then its report.
import { call, fetchFile } from "./api.js";
import { alertBox, button, fill, h, hint, row } from "./dom.js";
import { fieldsOfRun } from "./draft.js";
import { menu } from "./fields.js";
import { upload } from "./files.js";
import { startedAt, stateBadge, taskOf } from "./run_list.js";

/** @typedef {import("./api.js").RunView} RunView */

/** @param {RunView} run */
function progressText({ state, progress: { stage, dataset, fitting } }) {
  if (state === "queued") return "Waiting for earlier runs to finish.";
  if (stage === "reading") return `Reading ${dataset}`;
  if (stage !== "fitting") return "Fitting the final panel and writing the report.";
  return `${dataset}: ${fitting}`;
}

/**
 * Its parts stay in place between updates, so that the button can be pressed.
 * @param {string} id
 */
function progressPanel(id) {
  const text = h("p");
  const bar = h("progress", { "aria-label": "Progress" });
  const curve = h("img", { className: "curve", alt: "Held-out performance at each level so far" });
  const figure = h(
    "figure",
    {},
    curve,
    h(
      "figcaption",
      {},
      "Performance on held-out samples as genes are taken away. It settles as more splits finish."
    )
  );
  const cancel = button("Cancel", () => {
    cancel.disabled = true;
    return call("cancel", id);
  });
  const element = h(
    "div",
    {},
    text,
    bar,
    row(cancel, hint("You can close this page: the run goes on, and is listed under Runs.")),
    figure
  );
  /** @param {RunView} run */
  function update(run) {
    const { done, total, curve: svg } = run.progress;
    text.textContent = progressText(run);
    bar.value = total > 0 ? done / total : 0;
    figure.hidden = !svg;
    if (svg) curve.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  }
  return { element, update };
}

/** @param {RunView} run @param {import("./draft.js").Draft} predict */
function resultsPanel(run, predict) {
  const folders = run.files
    .filter((file) => /(^|\/)report\.html$/.test(file))
    .map((file) => file.replace(/report\.html$/, ""))
    .sort();
  const body = h("div");
  /** @param {string} file */
  const address = (file) => run.results + file.split("/").map(encodeURIComponent).join("/");
  /** @param {string} text @param {string} file */
  const download = (text, file) =>
    h("a", { className: "button", href: address(file), download: `${run.title}-${file}` }, text);
  /** @param {string} model */
  async function apply(model) {
    await upload(predict, await fetchFile(address(model), `${run.title}-model.json`), "model");
    location.hash = "#predict";
  }
  /** @param {string} folder */
  function show(folder) {
    const [model, report] = [`${folder}model.json`, `${folder}report.html`];
    const workbook = run.files.find((file) => file.replace(/[^/]*\.xlsx$/, "") === folder);
    const hasModel = run.files.includes(model);
    // With no referrer, the report cannot learn the page's token.
    const frame = h("iframe", {
      title: "Report",
      referrerPolicy: "no-referrer",
      sandbox: "allow-scripts allow-modals",
    });
    frame.src = address(report);
    fill(
      body,
      row(
        h("b", {}, "Download"),
        workbook && download("Excel workbook", workbook),
        download("Figures", "figures.zip"),
        hasModel && download("Model", model),
        download("Everything", "results.zip"),
        hasModel && button("Apply to new samples", () => apply(model), "primary apart")
      ),
      frame,
      h(
        "p",
        {},
        h(
          "a",
          { href: address(report), target: "_blank", rel: "noreferrer" },
          "Open the report in its own tab"
        )
      )
    );
  }
  show(folders[0]);
  const entries = folders.map((folder) => [folder, folder.slice(0, -1) || "All data sets"]);
  return [
    folders.length > 1 &&
      row(
        h("label", { htmlFor: "data-set" }, h("b", {}, "Data set")),
        menu("data-set", entries, folders[0], show)
      ),
    body,
  ];
}

/** @param {HTMLElement} view @param {string} id @param {import("./draft.js").Drafts} drafts */
export async function runPage(view, id, drafts) {
  const progress = progressPanel(id);
  let shownState = "";

  /** @param {RunView} run */
  async function rerun(run) {
    await drafts.study.replace(fieldsOfRun(run, drafts.study.setup));
    location.hash = "#new";
  }
  /** @param {RunView} run */
  async function remove(run) {
    if (!confirm(`Delete the run of ${run.title}, with its results and its copy of your files?`))
      return;
    await call("delete", id);
    location.hash = "#runs";
  }

  /** @param {RunView} run @returns {boolean} Whether it is still going. */
  function show(run) {
    const isGoing = run.state === "queued" || run.state === "running";
    progress.update(run);
    if (run.state === shownState) return isGoing;
    shownState = run.state;
    const failure = run.state === "done" ? "One data set was left out" : "The run failed";
    fill(
      view,
      h("h1", {}, run.title),
      row(
        h("span", { role: "status" }, stateBadge(run)),
        run.created > 0 && hint(`${taskOf(run)} · ${startedAt(run)}`),
        h(
          "span",
          { className: "apart" },
          run.created > 0 && button("Rerun with changes", () => rerun(run), "quiet"),
          !isGoing && button("Delete", () => remove(run), "quiet")
        )
      ),
      run.messages.map((message) => alertBox(failure, message)),
      isGoing && progress.element,
      run.state === "done" && run.files.length > 0 && resultsPanel(run, drafts.predict),
      run.command_line !== "" && [
        h("h3", {}, "The same from a terminal"),
        h("pre", {}, run.command_line),
      ]
    );
    return isGoing;
  }

  let route = `runs/${id}`;
  while (view.isConnected && show(await call(route))) route = `runs/${id}/next`;
}
