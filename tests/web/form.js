// Steps that the tests of the form for a problem share.

import assert from "node:assert/strict";
import { gone, press, sees } from "./app.js";

/** @import {Locator, Page} from "playwright-core" */
/** @import {App} from "./app.js" */

/** @param {Page | Locator} within @param {string} label */
export function box(within, label) {
  return within.getByLabel(label, { exact: true });
}

/** The form, on a question that is typed as a book has it. @param {App} app @param {string} question @param {string} answer */
export async function fromExample(app, question, answer) {
  const page = await app.open("#/problems");
  await page.getByRole("link", { name: "Start from a question" }).click();
  await box(page, "Your question").fill(question);
  await box(page, "Its answer").fill(answer);
  await press(page, "Continue");
  await sees(page, "Every paper has the same numbers");
  return page;
}

/** Clicks some numbers or names of the question. @param {Page} page @param {string[]} spots */
export async function vary(page, ...spots) {
  for (const spot of spots) await press(page, `Vary ${spot}`);
}

/** Waits for the preview to be that of the form as it stands. @param {Page} page */
export function settled(page) {
  return gone(page.locator("[aria-busy=true], .form[inert], .glance.outdated"));
}

/** Each one's question and keys. @param {Page} page */
export async function tenDraws(page) {
  await settled(page);
  await sees(page, "10 draws with their keys");
  return page.locator(".draws > li").evaluateAll((draws) =>
    draws.map((draw) => {
      const words = (/** @type {string} */ selector) =>
        [...draw.querySelectorAll(selector)].map((own) => own.textContent?.trim().replaceAll("−", "-") ?? "");
      return { question: words(".typeset:not(.key *, .figure)").join(" ").trim(), keys: words(".key .typeset") };
    }),
  );
}

/** @param {string} text */
export function numbersIn(text) {
  return (text.replace(/(?<=\d),(?=\d{3})/g, "").match(/-?\d+(\.\d+)?/g) ?? []).map(Number);
}

/** As a key prints an amount. @param {number} amount */
export function dollars(amount) {
  return `$${amount.toFixed(2).replace(".00", "")}`;
}

/** Saves the problem, and gives the path of its file. @param {Page} page */
export async function saved(page) {
  await press(page, "Save");
  const status = page.locator(".foot").getByText(/^Saved as/);
  return (await status.innerText()).replace("Saved as ", "");
}

/** Checks the problem, which must pass. @param {Page} page */
export async function isFit(page) {
  await press(page, "Check");
  const card = page.locator(".card", { hasText: "Is it fit to hand out?" });
  assert.equal(await card.locator(".badge").innerText(), "Fit to hand out", await card.innerText());
}
