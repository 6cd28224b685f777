// Starts and stops the students' server, and offers their links.

import { fileAddress } from "../api.js";
import { button, field, h, once } from "../dom.js";

/** @import {Address, Listening, LiveView, Reach} from "../types.js" */
/** @import {Controls} from "./orders.js" */

const OWN = "127.0.0.1";
const PROXY = "proxy";

/** @param {Address} address */
function isProxied({ bind, port, url }) {
  return url !== `http://${bind}:${port}/` && bind !== "0.0.0.0";
}

/** Nothing leaves this computer without a choice here. @param {Controls} controls @param {string[]} networks @param {Address | null} last */
function startForm({ listen }, networks, last) {
  const wasProxied = last !== null && isProxied(last);
  const usual = wasProxied ? PROXY : (networks.find((network) => network === last?.bind) ?? OWN);
  const choice = (/** @type {string} */ value, /** @type {string} */ name, /** @type {string} */ help) => {
    const input = h("input", { type: "radio", name: "reach", value, checked: value === usual });
    return h("label", "tick option", input, h("span", "named", h("strong", {}, name), h("span", {}, help)));
  };
  const url = h("input", {
    type: "url",
    placeholder: "https://maths.school.example/8b",
    value: wasProxied && last.url,
  });
  const port = h("input", { type: "number", min: 1, max: 65535, placeholder: "Any", value: last?.port });
  const urlField = field("Address that students open", url);
  const chosen = () => String(new FormData(form).get("reach"));
  const showUrl = () => {
    url.required = chosen() === PROXY;
    url.disabled = urlField.hidden = !url.required;
  };
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    /** @type {Reach} */
    const start = url.required ? { bind: OWN, url: url.value, port: null } : { bind: chosen(), url: null, port: null };
    void listen({ start: { ...start, port: port.value === "" ? null : Number(port.value) } });
  };
  const plain = "Anyone on it can reach the page for codes. It is plain HTTP, which others there may be able to read.";
  const form = h(
    "form",
    { class: "card stack", onsubmit, onchange: showUrl },
    h("h2", {}, "Who can open the links"),
    h(
      "fieldset",
      { "aria-label": "Who can open the links" },
      choice(OWN, "Only this computer", "To try it out."),
      networks.map((network) => choice(network, `Devices on this network (${network})`, plain)),
      choice(PROXY, "Through the school’s proxy", "It runs on this computer, or has a tunnel to it."),
    ),
    urlField,
    h(
      "div",
      "row spread bottom",
      h("div", "port", field("Port", port)),
      h("button", "button primary", "Start collecting"),
    ),
  );
  showUrl();
  return form;
}

/** @param {Controls} controls @param {Listening} listening @param {LiveView} live */
export function servingCard(controls, { address, networks }, live) {
  if (!address) return startForm(controls, networks, live.address);
  const slips = { class: "button primary", href: fileAddress(`${controls.path}/links.pdf`, true), target: "_blank" };
  const links = { class: "button", href: fileAddress(`${controls.path}/links.csv`), download: true };
  const stop = once(() => controls.listen("stop"));
  const reach = isProxied(address)
    ? `The proxy should pass requests on to port ${address.port}.`
    : address.bind === OWN && "Only this computer can open it.";
  return h(
    "section",
    "card stack",
    h("h2", {}, "Collecting"),
    h("p", {}, "Students scan their slip, or type their code at", h("span", "door", address.url.replace(/\/$/, ""))),
    h("p", "help", reach, " Keep Setwright running and this computer awake."),
    h(
      "div",
      "row",
      live.hasSlips && h("a", slips, "Print the slips"),
      h("a", links, "Download the links"),
      button("Stop collecting", stop, { class: "button apart" }),
    ),
  );
}
