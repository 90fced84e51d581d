// The list of runs, and what it shares with the page of one.
import { call } from "./api.js";
import { fill, h, table } from "./dom.js";
import { COMMANDS, METHODS, STATES } from "./wording.js";

/** @typedef {import("./api.js").Run} Run */

const POLL_MILLISECONDS = 300;
/** @type {Intl.DateTimeFormatOptions} */
const DATE_FORMAT = {
  year: "numeric",
  month: "short",
  day: "numeric",
  hour: "numeric",
  minute: "2-digit",
};

/** @param {Run} run */
export const stateBadge = ({ state }) => h("span", { className: `state ${state}` }, STATES[state]);

/** @param {Run} run */
export const startedAt = ({ created }) =>
  created > 0 ? new Date(created).toLocaleString(undefined, DATE_FORMAT) : "";

/** @param {Run} run */
export const taskOf = ({ form: { command, options } }) =>
  [COMMANDS[command][0], METHODS[options.method], options.panel && `panel ${options.panel}`]
    .filter(Boolean)
    .join(", ");

/** @param {HTMLElement} view */
export async function runList(view) {
  const list = h("div");
  let shown = "";
  fill(view, h("h1", {}, "Runs"), list);
  while (view.isConnected) {
    /** @type {Run[]} */
    const runs = await call("runs");
    const rows = runs.map((run) => [
      h("a", { href: `#runs/${run.id}`, id: `run-${run.id}` }, run.title),
      taskOf(run),
      startedAt(run),
      stateBadge(run),
    ]);
    if (shown !== JSON.stringify(runs)) {
      fill(
        list,
        rows.length > 0
          ? table(["Data", "Analysis", "Started", "State"], rows, 4, "runs")
          : h(
              "p",
              { className: "intro" },
              "There are none yet. ",
              h("a", { href: "#new" }, "Start an analysis"),
              "."
            )
      );
    }
    shown = JSON.stringify(runs);
    if (!runs.some(({ state }) => state === "queued" || state === "running")) return;
    await new Promise((resolve) => setTimeout(resolve, POLL_MILLISECONDS));
  }
}
