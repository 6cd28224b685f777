// Keeps what a student types over a reload, and saves it as a file that `setwright grade` reads.
"use strict";

const WORDS = JSON.parse("{{ script_words }}");
const papers = [...document.querySelectorAll("article")];
const storeReady = browserHasAnswered();

/**
 * Resolves once the browser has answered this page for the first time. Chromium gives a page that touches
 * `localStorage` any sooner an empty store that keeps nothing, and reports no error. Any question would do.
 */
async function browserHasAnswered() {
  try {
    await indexedDB.databases();
  } catch {
    // A refusal is an answer too.
  }
}

/** @param {HTMLElement} paper */
function prepare(paper) {
  const form = /** @type {HTMLFormElement} */ (paper.querySelector("form"));
  const status = /** @type {HTMLElement} */ (paper.querySelector("[role=status]"));
  const words = WORDS[paper.lang] ?? Object.values(WORDS)[0];
  const inputs = [...form.querySelectorAll("input")];
  const labels = [...new Set(inputs.map((input) => input.name))];
  const { code, student } = paper.dataset;
  const store = JSON.stringify(["setwright", document.title, code, student, labels]);
  const savedStore = `${store} saved`;
  const typed = () => Object.fromEntries(new FormData(form));
  const name = () => student || String(typed().Name ?? "").trim();
  const fileName = () => `${name()} ${code}`.replace(/[^\p{L}\p{N}]+/gu, "-") + ".txt";

  /** @returns {Record<string, string>} */
  const kept = () => JSON.parse(localStorage.getItem(store) ?? "{}");
  /** The answers as this page last knew them, so that it keeps only those that change here. */
  let known = /** @type {ReturnType<typeof typed>} */ ({});
  /** @type {string | null} Those in the file that was last saved, here or in another tab. */
  let saved = null;
  let isKept = true;
  let isReady = false;

  function report() {
    if (saved === null) status.textContent = isKept ? words.answers_kept : words.answers_not_kept;
    else if (saved === JSON.stringify(typed())) status.textContent = words.saved_as.replace("{0}", fileName);
    else status.textContent = words.changed_since_saved;
  }

  /** Keeps what has changed here, and shows what has been kept by an earlier visit or another tab. */
  function share(justSaved = "") {
    const own = typed();
    try {
      if (justSaved) localStorage.setItem(savedStore, justSaved);
      saved = localStorage.getItem(savedStore) ?? saved;
      const all = kept();
      const changed = labels.filter((label) => (own[label] ?? "") !== (known[label] ?? ""));
      changed.forEach((label) => (all[label] = String(own[label] ?? "")));
      // Writing back what another tab has just kept could undo its next keystroke.
      if (changed.length > 0 || Object.keys(all).length === 0) localStorage.setItem(store, JSON.stringify(all));
      for (const input of inputs.filter((input) => input.name in all)) {
        if (input.type === "radio") input.checked = all[input.name] === input.value;
        else if (input.value !== all[input.name]) input.value = all[input.name];
      }
      known = typed();
    } catch {
      isKept = false;
    }
    report();
  }

  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("input", () => isReady && share());
  void storeReady.then(() => {
    isReady = true;
    addEventListener("storage", (event) => event.key?.startsWith(store) && form.dispatchEvent(new Event("input")));
    form.dispatchEvent(new Event("input"));
  });

  // A second click takes a choice back, since a blank can score more than a wrong guess.
  for (const option of inputs.filter((input) => input.type === "radio")) {
    let before = typed()[option.name];
    form.addEventListener("input", () => (before = typed()[option.name]));
    option.addEventListener("click", () => {
      if (before !== option.value) return;
      option.checked = false;
      form.dispatchEvent(new Event("input"));
    });
  }

  paper.querySelector("button")?.addEventListener("click", () => {
    const answers = typed();
    if (!name()) {
      status.textContent = words.type_name_first;
      inputs[0].focus();
      return;
    }
    const lines = labels.filter((label) => label !== "Name").map((label) => `${label}: ${answers[label] ?? ""}`);
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([[`Name: ${name()}`, `Version: ${code}`, ...lines, ""].join("\n")]));
    link.download = fileName();
    link.click();
    saved = JSON.stringify(answers);
    if (isReady) share(saved);
    else report();
  });
}

papers.forEach(prepare);
document.querySelectorAll("nav").forEach((nav) => (nav.hidden = false));

// No paper is shown until one is chosen, or a student could answer under the first one's name. The choice is kept
// in the address, so a reload or a link comes back to it. All papers together are to be read or printed.
const picker = document.querySelector("select");
if (picker) {
  const words = WORDS[document.documentElement.lang] ?? Object.values(WORDS)[0];
  picker.querySelector('option[value=""]')?.setAttribute("value", "all");
  picker.prepend(new Option(words.choose_paper, ""));
  const show = (isPrinting = false) => {
    picker.value = location.hash.slice(1);
    if (picker.selectedIndex < 0) picker.value = "";
    const showsAll = picker.value === "all" || (isPrinting && picker.value === "");
    papers.forEach((paper, index) => {
      paper.hidden = !showsAll && picker.value !== String(index + 1);
      paper.querySelectorAll("input").forEach((input) => (input.inert = showsAll));
      paper.querySelectorAll("nav").forEach((nav) => (nav.hidden = showsAll));
    });
  };
  picker.addEventListener("change", () => (location.hash = picker.value));
  addEventListener("hashchange", () => show());
  addEventListener("beforeprint", () => show(true));
  addEventListener("afterprint", () => show());
  show();
}
