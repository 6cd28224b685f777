// Takes a keystroke for each crop, and saves them all as a table of decisions.

const inputs = [...document.querySelectorAll("input")];
const SIGNS = new Map([
  ["ArrowRight", "✓"],
  ["ArrowLeft", "✗"],
]);
let isSaved = true;

/** @param {string} typed */
function ruling(typed) {
  if (typed === "✓") return "accept";
  if (typed === "✗") return "reject";
  if (typed === "blank") return typed;
  return typed.startsWith("=") ? typed.slice(1) : `says ${typed}`;
}

inputs.forEach((input, at) => {
  input.addEventListener("focus", () => input.select());
  input.addEventListener("input", () => (isSaved = false));
  input.addEventListener("keydown", (event) => {
    const isUntouched = input.selectionEnd === input.value.length && input.selectionStart === 0;
    const sign = isUntouched ? SIGNS.get(event.key) : undefined;
    if (sign) {
      input.value = sign;
      isSaved = false;
    } else if (!["Enter", "ArrowDown", "ArrowUp"].includes(event.key)) {
      return;
    }
    event.preventDefault();
    inputs[event.key === "ArrowUp" ? at - 1 : at + 1]?.focus();
  });
});
inputs[0].focus({ preventScroll: true });

document.querySelector("button")?.addEventListener("click", () => {
  const rows = [["decision", "question", "version", "student", "id"]];
  for (const { value, name, dataset } of inputs.filter((input) => input.value.trim() !== ""))
    rows.push([ruling(value.trim()), dataset.question ?? "", dataset.version ?? "", dataset.student ?? "", name]);
  const lines = rows.map((row) => row.map((cell) => `"${cell.replaceAll('"', '""')}"`).join(",") + "\n");
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob(lines, { type: "text/csv" }));
  link.download = "reviewed.csv";
  link.click();
  isSaved = true;
});

window.addEventListener("beforeunload", (event) => {
  if (!isSaved) event.preventDefault();
});
