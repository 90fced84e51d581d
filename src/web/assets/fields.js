// Form controls, and the fields that are drawn from the declaration of options.
import { h, hint } from "./dom.js";
import { inPageWords, titleOf } from "./wording.js";

/** @typedef {import("./draft.js").Draft} Draft */

/** @param {string} title @param {HTMLElement} control @param {string} help */
export function field(title, control, help) {
  const note = Object.assign(hint(help), { id: `${control.id}-help` });
  control.setAttribute("aria-describedby", note.id);
  return h(
    "div",
    { className: "field" },
    h("label", { htmlFor: control.id }, title),
    control,
    note
  );
}

/**
 * @param {string} id
 * @param {string[][]} entries A value and its text each.
 * @param {string} value
 * @param {(value: string) => unknown} choose
 */
export function menu(id, entries, value, choose) {
  const choices = entries.map(([key, text]) => h("option", { value: key }, text));
  const select = h("select", { id, value }, choices);
  select.onchange = () => choose(select.value);
  return select;
}

/** @param {string} id @param {boolean} checked @param {(checked: boolean) => unknown} toggle */
export function tick(id, checked, toggle) {
  const box = h("input", { type: "checkbox", id, checked });
  box.onchange = () => toggle(box.checked);
  return box;
}

/**
 * @param {string} legend
 * @param {Record<string, string[]>} entries A title and an explanation, by value.
 * @param {string} value
 * @param {(value: string) => void} choose
 */
export function cards(legend, entries, value, choose) {
  const labels = Object.entries(entries).map(([key, [title, explanation]]) => {
    const radio = { type: "radio", name: legend, id: `card-${key}`, checked: key === value };
    const input = h("input", { ...radio, onchange: () => choose(key) });
    return h("label", {}, input, h("b", {}, title), hint(explanation));
  });
  return h("fieldset", {}, h("legend", {}, legend), h("div", { className: "cards" }, labels));
}

/** @param {Draft} draft @param {string} name @param {() => void} changed */
export function optionControl(draft, name, changed) {
  const { kind, choices, standard } = draft.option(name);
  const id = `option-${name}`;
  /** @param {string} value */
  const set = (value) => {
    draft.set({ [name]: value });
    changed();
  };
  if (kind === "flag") return tick(id, draft.get(name) === "true", (on) => set(String(on)));
  if (kind === "choice")
    return menu(
      id,
      choices.map((key) => [key, key]),
      draft.get(name),
      set
    );
  const input = h("input", { type: "text", id, placeholder: standard, spellcheck: false });
  input.value = draft.options[name] || "";
  input.onchange = () => set(input.value.trim());
  return input;
}

/**
 * A field for each option, by section.
 * @param {Draft} draft
 * @param {import("./api.js").Option[]} options
 * @param {() => void} changed
 */
export function optionFields(draft, options, changed) {
  const typed = options.filter((option) => option.kind !== "file");
  /** @param {import("./api.js").Option} option */
  const fieldOf = ({ name, help }) =>
    field(titleOf(name), optionControl(draft, name, changed), inPageWords(help));
  return [...new Set(typed.map((option) => option.section))].flatMap((section) => [
    h("h3", {}, section),
    h(
      "div",
      { className: "fields" },
      typed.filter((option) => option.section === section).map(fieldOf)
    ),
  ]);
}
