// Builds elements. Text only ever becomes text nodes; `typeset` is the one way in for markup.

/** @typedef {Node | string | number | false | null | undefined} Child */
/** @typedef {(Child | Child[])[]} Children */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes */

/**
 * @typedef {object} View One screen.
 * @property {string} title
 * @property {HTMLElement} element
 * @property {() => boolean} [isUnsaved]
 * @property {() => Promise<unknown>} [settled] Ends when nothing is being saved.
 * @property {() => void} [save]
 * @property {() => void} [focus] Puts the focus where the first keystroke belongs.
 */

/** @param {Children} children */
function nodes(children) {
  const shown = children.flat().filter((child) => child !== false && child !== null && child !== undefined);
  return shown.map((child) => (child instanceof Node ? child : String(child)));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes | string} attributes Or only its classes. A function under `onclick` listens for clicks.
 * @param {Children} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(typeof attributes === "string" ? { class: attributes } : attributes)) {
    if (typeof value === "function") {
      element.addEventListener(name.slice(2), value);
    } else if (value !== false && value !== null && value !== undefined) {
      element.setAttribute(name, value === true ? "" : String(value));
    }
  }
  element.append(...nodes(children));
  return element;
}

/**
 * Replaces what an element holds. The focus passes to the new element with the same `data-key`.
 * @param {Element} parent
 * @param {Children} children
 */
export function fill(parent, ...children) {
  const key = parent.contains(document.activeElement) && document.activeElement?.getAttribute("data-key");
  parent.replaceChildren(...nodes(children));
  if (key) focusKey(parent, key);
}

/** @param {Element} parent @param {string} key */
export function focusKey(parent, key) {
  const found = parent.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (found instanceof HTMLElement) found.focus();
  return found !== null && found === document.activeElement;
}

/** Shows what the server has typeset, in which it escaped all text. @param {string} html */
export function typeset(html, classes = "") {
  const { body } = new DOMParser().parseFromString(`<body>${html}`, "text/html");
  return h("div", `typeset ${classes}`, [...body.childNodes]);
}

/** Text in which backticks stand round code. @param {string} text */
export function withCode(text) {
  return text.split("`").map((piece, at) => (at % 2 ? h("code", {}, piece) : piece));
}

/** @param {Child} label @param {(event: MouseEvent) => unknown} onclick @param {Attributes} [attributes] */
export function button(label, onclick, attributes = {}) {
  return h("button", { type: "button", class: "button", onclick, ...attributes }, label);
}

/**
 * For a button that a double click must press only once, though its like may have taken its place.
 * @param {(event: MouseEvent) => unknown} onclick
 */
export function once(onclick) {
  return (/** @type {MouseEvent} */ event) => event.detail < 2 && onclick(event);
}

let lastId = 0;

/** @param {string} label @param {HTMLElement} control @param {Child} [help] */
export function field(label, control, help) {
  control.id = `field-${++lastId}`;
  if (help) control.setAttribute("aria-describedby", `${control.id}-help`);
  const note = help ? h("p", { class: "help", id: `${control.id}-help` }, help) : null;
  return h("div", "field", h("label", { for: control.id }, label), control, note);
}

/**
 * A value that is not among the options is offered too, so that showing it does not change it.
 * @param {string[][]} options Values and their labels.
 * @param {string} value
 * @param {(value: string) => unknown} onchange
 * @param {Attributes} [attributes]
 */
export function select(options, value, onchange, attributes = {}) {
  const all = options.some(([own]) => own === value) ? options : [...options, [value, value]];
  const items = all.map(([own, label]) => h("option", { value: own, selected: own === value }, label));
  return h("select", { onchange: (event) => onchange(event.target.value), ...attributes }, items);
}

/** A hidden control for choosing files, which a button clicks. @param {string} label @param {boolean} multiple @param {(files: File[]) => unknown} take */
export function filePicker(label, multiple, take) {
  const picker = h("input", { type: "file", multiple, hidden: true, "aria-label": label });
  picker.addEventListener("change", () => {
    take([...(picker.files ?? [])]);
    // The same file may be chosen again once it is mended.
    picker.value = "";
  });
  return picker;
}

/** @param {Child} label @param {boolean} checked @param {(checked: boolean) => unknown} onchange @param {Attributes} [attributes] */
export function checkbox(label, checked, onchange, attributes = {}) {
  const box = h("input", {
    type: "checkbox",
    checked,
    onchange: (event) => onchange(event.target.checked),
    ...attributes,
  });
  return h("label", "tick", box, h("span", {}, label));
}

/**
 * A row of tabs that the arrow keys move along.
 * @param {string} label
 * @param {[string, ...Child[]][]} names Each tab's name and what it shows.
 * @param {string} current
 * @param {(name: string) => unknown} choose
 */
export function tabs(label, names, current, choose) {
  const show = (/** @type {number} */ chosen) =>
    all.forEach((tab, at) => {
      tab.setAttribute("aria-selected", String(at === chosen));
      tab.tabIndex = at === chosen ? 0 : -1;
    });
  /** @type {HTMLElement[]} */
  const all = names.map(([name, ...content], at) => {
    const onclick = () => (show(at), choose(name));
    const onkeydown = (/** @type {KeyboardEvent} */ event) => {
      const step = { ArrowLeft: all.length - 1, ArrowRight: 1 }[event.key];
      if (step) all[(at + step) % all.length].focus();
    };
    return h("button", { type: "button", role: "tab", "data-key": `tab-${name}`, onclick, onkeydown }, content);
  });
  show(names.findIndex(([name]) => name === current));
  return h("div", { class: "tabs", role: "tablist", "aria-label": label }, all);
}

/** @param {string} label @param {Child[]} headings @param {HTMLElement[]} rows */
export function table(label, headings, rows) {
  const head = h(
    "thead",
    {},
    h(
      "tr",
      {},
      headings.map((heading) => h("th", { scope: "col" }, heading)),
    ),
  );
  return h("div", "scrolls", h("table", { class: "table", "aria-label": label }, head, h("tbody", {}, rows)));
}

/** @param {string} href @param {string} title @param {string} text */
export function tile(href, title, text, classes = "") {
  return h("a", { class: `tile ${classes}`, href }, h("strong", {}, title), h("span", {}, text));
}

/** What stands where there is nothing yet. @param {string} heading @param {string} text @param {Child[]} actions */
export function empty(heading, text, ...actions) {
  return h("div", "empty", h("h2", {}, heading), h("p", {}, text), actions.length > 0 && h("div", "row", actions));
}

/** @param {string} route @param {Record<string, string>} [query] */
export function address(route, query = {}) {
  return `#/${route}${Object.keys(query).length ? "?" : ""}${new URLSearchParams(query)}`;
}

/** Changes the address without leaving the screen. @param {string} hash */
export function readdress(hash) {
  history.replaceState(null, "", hash);
}

/** @param {number | string} count @param {string} noun */
export function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${String(count) === "1" ? "" : "s"}`;
}

/** @param {string} text */
export function capitalized(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function freshSeed() {
  return 1 + Math.floor(Math.random() * 999_999);
}
