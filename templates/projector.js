// Shows one question at a time, or all. The arrow keys move, and the space bar shows the answer.
"use strict";

{
  const versions = [...document.querySelectorAll("article")];
  const chooser = /** @type {HTMLSelectElement} */ (document.querySelector("select"));
  // The place is kept in the address, so a reload comes back to it, with the answer hidden.
  const [version, question] = location.hash.slice(1).split("-").map(Number);
  const view = { at: question - 1 || 0, isRevealed: false, isAll: false };
  chooser.selectedIndex = versions[version - 1] ? version - 1 : 0;

  const show = (/** @type {Partial<typeof view>} */ change) => {
    Object.assign(view, change);
    const slides = [...versions[chooser.selectedIndex].querySelectorAll("section")];
    view.at = Math.max(0, Math.min(view.at, slides.length - 1));
    versions.forEach((own, index) => (own.hidden = index !== chooser.selectedIndex));
    slides.forEach((slide, index) => (slide.hidden = !view.isAll && index !== view.at));
    document.body.classList.toggle("revealed", view.isRevealed);
    document.body.classList.toggle("all", view.isAll);
    document.getElementById("reveal")?.setAttribute("aria-pressed", String(view.isRevealed));
    document.getElementById("all")?.setAttribute("aria-pressed", String(view.isAll));
    location.replace(`#${chooser.selectedIndex + 1}-${view.at + 1}`);
  };

  /** @type {Record<string, () => void>} */
  const actions = {
    previous: () => show({ at: view.at - 1, isRevealed: false, isAll: false }),
    next: () => show({ at: view.at + 1, isRevealed: false, isAll: false }),
    reveal: () => show({ isRevealed: !view.isRevealed }),
    all: () => show({ isAll: !view.isAll, isRevealed: false }),
  };
  /** @type {Record<string, string>} A presenter's clicker sends Page Up and Page Down. */
  const keys = { ArrowLeft: "previous", PageUp: "previous", ArrowRight: "next", PageDown: "next", " ": "reveal" };

  for (const button of document.querySelectorAll("button")) {
    button.addEventListener("click", (event) => {
      actions[button.id]();
      // After a click, the space bar is for the answer again.
      if (event.detail > 0) button.blur();
    });
  }
  chooser.addEventListener("change", () => show({ isRevealed: false }));
  addEventListener("keydown", (event) => {
    const isForControl = event.target === chooser || (event.key === " " && event.target instanceof HTMLButtonElement);
    if (!keys[event.key] || isForControl || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    actions[keys[event.key]]();
  });
  show({});
}
