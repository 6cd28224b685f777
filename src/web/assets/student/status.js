// Says whether the work has arrived, in a bar that stays in sight.

import { h } from "../dom.js";
import { questions, say } from "./words.js";

/** @import {Work} from "./work.js" */

const DAY = 20 * 3_600_000;

const text = h("span", { id: "status" });
const closing = h("span", "closing");
const bar = h("div", "status-bar", text, closing);
const spoken = h("div", { class: "unseen", role: "status" });
document.body.prepend(bar, spoken);

/** Has a screen reader say something. @param {string} words */
export function announce(words) {
  spoken.textContent = words;
}

/** @param {Work} work @returns {[string, "good" | "plain" | "bad"]} */
function standing(work) {
  const unsent = work.unsent();
  const labels = questions(unsent.map(({ label }) => label));
  if (work.trouble === "unknown") return [say("unknown_link"), "bad"];
  if (unsent.length === 0) {
    const hasAnswers = Object.values(work.state.answers).some((own) => own && (own.text !== "" || own.round > 0));
    if (work.trouble === "offline") return [say("offline"), "plain"];
    return hasAnswers ? [say("saved"), "good"] : [say("nothing_yet"), "plain"];
  }
  if (!work.isOpen) return [say("too_late", questions(unsent.map(({ label, text }) => `${label} (${text})`))), "bad"];
  if (work.trouble === "refused") return [say("refused", labels), "bad"];
  if (work.trouble) return [say(work.outbox.isKept ? "waiting" : "waiting_unkept", labels), "bad"];
  return [say("saving"), "plain"];
}

/** @param {Work} work */
function closingTime({ isOpen, state: { closesAt, now } }) {
  if (!isOpen || closesAt === null) return "";
  const dateStyle = closesAt - now > DAY ? "medium" : undefined;
  const time = new Date(closesAt).toLocaleString(document.documentElement.lang, { dateStyle, timeStyle: "short" });
  return say("closes", time);
}

let wasTroubled = false;

/** Only trouble and its end are spoken, or else every keystroke would be. @param {Work} work */
export function showStatus(work) {
  const [words, tone] = standing(work);
  if (words !== text.textContent && (tone === "bad" || (wasTroubled && tone === "good"))) announce(words);
  if (tone !== "plain") wasTroubled = tone === "bad";
  text.textContent = words;
  bar.className = `status-bar ${tone}`;
  closing.textContent = closingTime(work);
}
