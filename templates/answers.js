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
  const typed = () => Object.fromEntries(new FormData(form));

  /** Puts back what was kept, except where the student has already given a newer answer. */
  function restore() {
    const kept = JSON.parse(localStorage.getItem(store) ?? "{}");
    const newer = typed();
    for (const input of inputs.filter((input) => input.name in kept && !newer[input.name])) {
      if (input.type === "radio") input.checked = kept[input.name] === input.value;
      else input.value = kept[input.name];
    }
  }

  function keep() {
    try {
      localStorage.setItem(store, JSON.stringify(typed()));
    } catch {
      status.textContent = words.answers_not_kept;
    }
  }

  form.addEventListener("submit", (event) => event.preventDefault());
  void storeReady.then(() => {
    try {
      restore();
      status.textContent = words.answers_kept;
    } catch {
      status.textContent = words.answers_not_kept;
    }
    form.addEventListener("input", keep);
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
    const name = student || String(answers.Name ?? "").trim();
    if (!name) {
      status.textContent = words.type_name_first;
      inputs[0].focus();
      return;
    }
    const lines = labels.filter((label) => label !== "Name").map((label) => `${label}: ${answers[label] ?? ""}`);
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([[`Name: ${name}`, `Version: ${code}`, ...lines, ""].join("\n")]));
    link.download = `${name} ${code}`.replace(/[^\p{L}\p{N}]+/gu, "-") + ".txt";
    link.click();
    status.textContent = words.saved_as.replace("{0}", () => link.download);
  });
}

papers.forEach(prepare);
document.querySelectorAll("nav").forEach((nav) => (nav.hidden = false));

// The chosen paper is kept in the address, so a reload or a link comes back to it.
const picker = document.querySelector("select");
if (picker) {
  const show = () => {
    picker.value = papers[Number(location.hash.slice(1)) - 1] ? location.hash.slice(1) : "";
    papers.forEach((paper, index) => (paper.hidden = !["", String(index + 1)].includes(picker.value)));
  };
  picker.addEventListener("change", () => (location.hash = picker.value));
  addEventListener("hashchange", show);
  show();
}
