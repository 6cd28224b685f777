// Word's plain text has `x2` for x², so what was raised or lowered is found in the HTML that it copies too.

const SMALL = {
  sup: ["0123456789+-−–n", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻ⁿ"],
  sub: ["0123456789", "₀₁₂₃₄₅₆₇₈₉"],
};

/** @param {string} text @param {"sup" | "sub"} place */
function shrunk(text, place) {
  const [plain, small] = SMALL[place];
  if (/^(st|nd|rd|th)$/.test(text)) return text;
  if (text === "o" && place === "sup") return "°";
  if ([...text].every((c) => plain.includes(c))) return [...text].map((c) => small[plain.indexOf(c)]).join("");
  return `${place === "sup" ? "^" : "_"}${text.length > 1 ? `(${text})` : text}`;
}

/** @param {string} plain @param {string} html The same text. */
function withScripts(plain, html) {
  // Styles are of no use here, and the page's policy refuses them even in a document that is not shown.
  const unstyled = html
    .replace(/<style[^]*?<\/style>|<link[^>]*>/gi, "")
    .replace(
      /\sstyle=("[^"]*"|'[^']*')/gi,
      (_, style) => ` data-place="${/vertical-align: ?(sup|sub)/.exec(style)?.[1] ?? ""}"`,
    );
  const walker = document.createTreeWalker(
    new DOMParser().parseFromString(unstyled, "text/html").body,
    NodeFilter.SHOW_TEXT,
  );
  let [out, rest] = ["", plain];
  while (walker.nextNode()) {
    const script = walker.currentNode.parentElement?.closest("sup, sub, [data-place=sup], [data-place=sub]");
    const place = script && (script.getAttribute("data-place") || script.localName);
    for (const word of walker.currentNode.textContent?.match(/\S+/g) ?? []) {
      const at = rest.indexOf(word);
      if (at < 0) continue;
      out += rest.slice(0, at) + (place === "sup" || place === "sub" ? shrunk(word, place) : word);
      rest = rest.slice(at + word.length);
    }
  }
  return out + rest;
}

/**
 * Keeps powers and indexes when text is pasted into a box.
 * @param {HTMLTextAreaElement} area
 * @param {() => void} lost Told when what was copied has pictures, which text cannot hold.
 */
export function keepScripts(area, lost) {
  area.addEventListener("paste", (event) => {
    const [plain, html] = ["text/plain", "text/html"].map((kind) => event.clipboardData?.getData(kind) ?? "");
    if (/<img|<m:oMath|<math/i.test(html)) lost();
    const text = withScripts(plain, html);
    // Unlike setting the value, this keeps the browser's own undo.
    if (text !== plain && document.execCommand("insertText", false, text.replaceAll("\r\n", "\n")))
      event.preventDefault();
  });
}
