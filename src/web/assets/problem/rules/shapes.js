// The ready-made figures. In each, `<0>`, `<1>` and so on stand for what is typed in its boxes.

/** @import {Tree} from "../../draft.js" */

/**
 * @typedef {object} Shape
 * @property {string} name
 * @property {[string, string][]} boxes Each one's label, and what it starts as. `#0` is the problem's first number.
 * @property {Tree[]} draw
 */

/** A box for each measure, and then one for each label. @param {string[]} measures @param {string[]} usual @returns {[string, string][]} */
function measured(measures, usual) {
  return [
    ...measures.map((measure, at) => /** @type {[string, string]} */ ([measure, `#${at}|${usual[at]}`])),
    ...measures.map(
      (measure, at) =>
        /** @type {[string, string]} */ ([`Label on the ${measure.toLowerCase()}`, `@${at}|${usual[at]}`]),
    ),
  ];
}

/** @param {string} name @param {string} key @param {string[]} measures @param {string[]} usual @returns {Shape} */
function solid(name, key, measures, usual) {
  const slots = measures.map((_, at) => `<${at}>`);
  const labels = measures.map((_, at) => `<${at + measures.length}>`);
  return {
    name,
    boxes: measured(measures, usual),
    draw: [{ [key]: slots.length > 1 ? `[${slots.join(", ")}]` : slots[0], labels }],
  };
}

/** @param {string} name @param {string} key @param {[string, string][]} boxes @returns {Shape} */
function plain(name, key, boxes) {
  return { name, boxes, draw: [{ [key]: `[${boxes.map((_, at) => `<${at}>`).join(", ")}]` }] };
}

/** @type {Shape[]} */
export const SHAPES = [
  {
    name: "Rectangle",
    boxes: measured(["Length", "Width"], ["5", "3"]),
    draw: [{ polygon: "[[0, 0], [<0>, 0], [<0>, <1>], [0, <1>]]", sides: ["<2>", "<3>", "", ""] }],
  },
  {
    name: "Right triangle",
    boxes: [...measured(["Base", "Height"], ["4", "3"]), ["Label on the hypotenuse", ""]],
    draw: [
      { polygon: "[[0, 0], [<0>, 0], [0, <1>]]", sides: ["<2>", "<4>", "<3>"] },
      { angle: "[[<0>, 0], [0, 0], [0, <1>]]" },
    ],
  },
  {
    name: "Circle",
    boxes: measured(["Radius"], ["3"]),
    draw: [{ circle: "[0, 0]", radius: "<0>" }, { point: "[0, 0]" }, { line: "[[0, 0], [<0>, 0]]", sides: ["<1>"] }],
  },
  solid("Box", "cuboid", ["Length", "Width", "Height"], ["5", "3", "2"]),
  solid("Cylinder", "cylinder", ["Radius", "Height"], ["2", "5"]),
  solid("Cone", "cone", ["Radius", "Height"], ["2", "5"]),
  solid("Pyramid", "pyramid", ["Side", "Height"], ["4", "5"]),
  solid("Sphere", "sphere", ["Radius"], ["3"]),
  {
    name: "Triangular prism",
    boxes: measured(["Base", "Height", "Depth"], ["4", "3", "6"]),
    draw: [{ prism: "[[0, 0], [<0>, 0], [0, <1>]]", depth: "<2>", labels: ["<3>", "", "<4>", "<5>"] }],
  },
  plain("Fraction bar", "fraction_bar", [
    ["Shaded parts", "#0|3"],
    ["All parts", "#1|4"],
  ]),
  plain("Fraction circle", "fraction_circle", [
    ["Shaded parts", "#0|3"],
    ["All parts", "#1|4"],
  ]),
  plain("Array of counters", "array", [
    ["Rows", "#0|3"],
    ["Columns", "#1|4"],
  ]),
  plain("Grid of squares", "grid", [
    ["Columns", "#0|4"],
    ["Rows", "#1|3"],
  ]),
  plain("Clock", "clock", [
    ["Hours", "#0|4"],
    ["Minutes", "#1|20"],
  ]),
  { name: "Protractor", boxes: [["Degrees", "#0|65"]], draw: [{ protractor: "<0>" }] },
  {
    name: "Number line",
    boxes: [
      ["From", "0"],
      ["To", "10"],
      ["Points to mark", "#0|4"],
    ],
    draw: [{ number_line: "[<0>, <1>]" }, { point: "[spot, 0]", for: { spot: "[<2>]" } }],
  },
  {
    name: "Graph",
    boxes: [
      ["Formula in x", "2 * x + 1"],
      ["How far the axes reach", "6"],
    ],
    draw: [{ axes: "[[-(<1>), <1>], [-(<1>), <1>]]", style: "ruled" }, { graph: "<0>" }],
  },
  {
    name: "Bar chart",
    boxes: [
      ["Heights", "#*|3, 5, 2"],
      ["Names of the bars", "'A', 'B', 'C'"],
    ],
    draw: [{ bars: "[<0>]", labels: "[<1>]" }],
  },
  {
    name: "Histogram",
    boxes: [
      ["Counts", "#*|3, 5, 2"],
      ["First bin starts at", "0"],
      ["Width of a bin", "10"],
    ],
    draw: [{ histogram: "[<0>]", from: "<1>", step: "<2>" }],
  },
  plain("Dot plot", "dot_plot", [["Values", "#*|1, 2, 2, 4"]]),
  plain("Box plot", "box_plot", [["Values", "2, 4, 5, 7, 10"]]),
  plain("Scatter plot", "scatter", [["Points", "[1, 2], [2, 3], [4, 4]"]]),
  plain("Normal curve", "normal", [
    ["Mean", "#0|50"],
    ["Standard deviation", "#1|10"],
  ]),
];

/** @param {Tree} pattern @param {string[]} typed @returns {Tree} */
export function filledIn(pattern, typed) {
  if (typeof pattern === "string") return pattern.replace(/<(\d)>/g, (_, at) => typed[at]);
  if (Array.isArray(pattern)) return pattern.map((own) => filledIn(own, typed));
  return Object.fromEntries(Object.entries(pattern).map(([key, own]) => [key, filledIn(own, typed)]));
}

/** @param {Tree} pattern @param {Tree} value @param {string[]} typed It is filled in. */
function gather(pattern, value, typed) {
  if (typeof pattern !== "string")
    return Object.keys(pattern).forEach((key) => gather(pattern[key], value?.[key], typed));
  const slots = [...pattern.matchAll(/<(\d)>/g)].map(([, at]) => Number(at));
  const found = new RegExp(`^${pattern.replace(/[[\]()]/g, "\\$&").replace(/<\d>/g, "(.*?)")}$`, "s").exec(
    String(value),
  );
  slots.forEach((slot, at) => (typed[slot] ??= found?.[at + 1] ?? ""));
}

/** The ready-made figure that some shapes are, with what its boxes hold. @param {Tree} draw */
export function recognized(draw) {
  const tried = SHAPES.map((shape) => {
    /** @type {string[]} */
    const typed = [];
    gather(shape.draw, draw, typed);
    return { shape, typed };
  });
  return tried.find(({ shape, typed }) => JSON.stringify(filledIn(shape.draw, typed)) === JSON.stringify(draw));
}

/**
 * What a new figure's boxes hold: the problem's numbers in turn, labelled with the units that its question gives them.
 * @param {Shape} shape @param {string[]} names @param {string} question
 */
export function firstTyped(shape, names, question) {
  const label = (/** @type {string} */ name) =>
    new RegExp(String.raw`\{\{ ${name} \}\}(?: ?(?:[mck]?m|in|ft|yd)\b)?`).exec(question)?.[0] ?? `{{ ${name} }}`;
  return shape.boxes.map(([, first]) => {
    const [, sign, which, usual] = /^([#@])(.)\|(.*)$/.exec(first) ?? [];
    if (which === "*") return names.length === 3 ? names.join(", ") : usual;
    const name = names[Number(which)];
    return !sign ? first : !name ? usual : sign === "#" ? name : label(name);
  });
}
