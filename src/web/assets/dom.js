// Builds elements. Text only ever goes in as text nodes, so users' names cannot become markup.
import { inPageWords } from "./wording.js";

/** @typedef {Node | string | false | null | undefined} Child */

/** @param {(Child | Child[])[]} children */
const present = (children) => /** @type {(Node | string)[]} */ (children.flat().filter(Boolean));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, unknown>} properties Those with a dash, and `role`, are attributes.
 * @param {(Child | Child[])[]} children
 */
export function h(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  element.append(...present(children));
  for (const [name, value] of Object.entries(properties)) {
    if (name.includes("-") || name === "role") element.setAttribute(name, String(value));
    else Object.assign(element, { [name]: value });
  }
  return element;
}

/**
 * Replaces the contents, and hands the keyboard's focus on to the element of the same id.
 * @param {Element} parent
 * @param {(Child | Child[])[]} children
 */
export function fill(parent, ...children) {
  const focused = parent.contains(document.activeElement) && document.activeElement;
  parent.replaceChildren(...present(children));
  const heir = focused && focused.id && document.getElementById(focused.id);
  if (heir) heir.focus({ preventScroll: true });
}

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} text */
export const hint = (text) => h("span", { className: "hint" }, text);

/** @param {(Child | Child[])[]} children */
export const row = (...children) => h("div", { className: "row" }, ...children);

/** @param {string} text @param {() => unknown} onclick @param {string} style */
export const button = (text, onclick, style = "") =>
  h("button", { type: "button", className: `button ${style}`, onclick }, text);

/** @param {string} title @param {string} message */
export const alertBox = (title, message) =>
  h("p", { className: "alert" }, h("strong", {}, title), inPageWords(message));

/** @param {string} title @param {(Child | Child[])[]} children */
export const step = (title, ...children) =>
  h("section", { className: "step" }, h("h2", {}, title), ...children);

/** @param {string[]} notes */
export const noteList = (notes) =>
  notes.length > 0 &&
  h(
    "ul",
    { className: "notes" },
    notes.map((note) => h("li", {}, inPageWords(note)))
  );

/** @param {string[][]} entries A title, a figure and a remark each. */
export const tiles = (entries) =>
  h(
    "dl",
    { className: "tiles" },
    entries.map(([title, figure, remark]) =>
      h("div", {}, h("dt", {}, title), h("dd", {}, h("b", {}, figure), remark))
    )
  );

/**
 * @param {string[]} headings
 * @param {Child[][]} rows
 * @param {number} textColumns How many columns, from the left, hold text and not numbers.
 * @param {string} style
 */
export function table(headings, rows, textColumns, style = "") {
  /** @param {"th" | "td"} tag @param {Child[]} cells */
  const line = (tag, cells) =>
    h(
      "tr",
      {},
      cells.map((cell, at) => h(tag, { className: at < textColumns ? "text" : "" }, cell))
    );
  const body = h("tbody");
  for (const cells of rows) body.append(line("td", cells));
  return h(
    "div",
    { className: "scroll" },
    h("table", { className: style }, h("thead", {}, line("th", headings)), body)
  );
}

/** @param {number} count */
export const grouped = (count) => count.toLocaleString("en");

/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;
