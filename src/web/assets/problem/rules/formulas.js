// The school formulas by which an example's answer may have been worked out. They hold what mere
// arithmetic on its numbers does not: a constant, a function, or one number twice.

/**
 * @typedef {object} Formula
 * @property {string} pattern X, Y and Z stand for any of the question's numbers.
 * @property {(x: number, y: number, z: number) => number} of
 * @property {RegExp} [cue] Words that the question must have.
 * @property {string} [condition] What its draws must meet.
 */

/** @param {number} x @param {number} y @returns {number} */
export function gcd(x, y) {
  if (!Number.isInteger(x) || !Number.isInteger(y)) return NaN;
  return y === 0 ? Math.abs(x) : gcd(y, x % y);
}

/** With none but 1, a formula that has it would fit by chance. @param {number} x @param {number} y */
function commonFactor(x, y) {
  return gcd(x, y) > 1 ? gcd(x, y) : NaN;
}

const CIRCLE = /circle|circular|radius|diameter|wheel/i;
const RIGHT_TRIANGLE = /right|hypotenuse|diagonal|ladder|pythag/i;
const SHARES = /ratio|probabilit|chance|fraction/i;
const REDUCING = /simpl|lowest|reduce|factor/i;
const DIVIDING = /÷|\\div|divid|remainder|left over|full|complete/i;

/** @param {number} factor @returns {Formula[]} */
function conversions(factor) {
  const cue = /convert|change|how many|write|express/i;
  return [
    { pattern: `${factor} × X`, of: (x) => factor * x, cue },
    { pattern: `X ÷ ${factor}`, of: (x) => x / factor, cue },
  ];
}

/** @param {string} unit @param {number} size @returns {Formula} */
function nearest(unit, size) {
  const cue = new RegExp(`nearest (${unit}|${String(size).replace("1000", "1,?000")})\\b(?![ ,](thousand|000))`, "i");
  return { pattern: `${size} × round(X ÷ ${size})`, of: (x) => size * Math.round(x / size), cue };
}

/** @type {Formula[]} */
export const FORMULAS = [
  { pattern: "X²", of: (x) => x * x, cue: /square/i },
  { pattern: "X³", of: (x) => x ** 3, cue: /cube/i },
  { pattern: "4 × X", of: (x) => 4 * x, cue: /square/i },
  { pattern: "π × X²", of: (x) => Math.PI * x * x, cue: CIRCLE },
  { pattern: "2 × π × X", of: (x) => 2 * Math.PI * x, cue: CIRCLE },
  { pattern: "π × X", of: (x) => Math.PI * x, cue: CIRCLE },
  { pattern: "π × (X ÷ 2)²", of: (x) => (Math.PI * x * x) / 4, cue: CIRCLE },
  { pattern: "π × X² × Y", of: (x, y) => Math.PI * x * x * y, cue: /cylind/i },
  { pattern: "π × X² × Y ÷ 3", of: (x, y) => (Math.PI * x * x * y) / 3, cue: /cone/i },
  { pattern: "4 × π × X³ ÷ 3", of: (x) => (4 * Math.PI * x ** 3) / 3, cue: /sphere|ball/i },
  { pattern: "2 × (X + Y)", of: (x, y) => 2 * (x + y), cue: /perimeter|a?round|fenc/i },
  { pattern: "X × Y ÷ 2", of: (x, y) => (x * y) / 2, cue: /triang|kite|rhombus/i },
  { pattern: "(X + Y) × Z ÷ 2", of: (x, y, z) => ((x + y) * z) / 2, cue: /trapez/i },
  { pattern: "√(X² + Y²)", of: (x, y) => Math.hypot(x, y), cue: RIGHT_TRIANGLE },
  { pattern: "√(X² − Y²)", of: (x, y) => Math.sqrt(x * x - y * y), cue: RIGHT_TRIANGLE, condition: "X > Y" },
  { pattern: "90 − X", of: (x) => 90 - x, cue: /angle/i },
  { pattern: "180 − X", of: (x) => 180 - x, cue: /angle/i },
  { pattern: "180 − X − Y", of: (x, y) => 180 - x - y, cue: /angle/i },
  { pattern: "X + Y × X", of: (x, y) => x + y * x },
  { pattern: "X − Y × X", of: (x, y) => x - y * x },
  { pattern: "X − X × Y ÷ Z", of: (x, y, z) => x - (x * y) / z, cue: /\\frac/ },
  { pattern: "X × (1 + Y)^Z", of: (x, y, z) => x * (1 + y) ** z, cue: /compound/i },
  { pattern: "100 × X ÷ Y", of: (x, y) => (100 * x) / y, cue: /percent/i },
  { pattern: "100 × (Y − X) ÷ X", of: (x, y) => (100 * (y - x)) / x, cue: /percent/i },
  { pattern: "100 × (X − Y) ÷ X", of: (x, y) => (100 * (x - y)) / x, cue: /percent/i },
  { pattern: "X ÷ (X + Y)", of: (x, y) => x / (x + y), cue: SHARES },
  { pattern: "X ÷ (X + Y + Z)", of: (x, y, z) => x / (x + y + z), cue: SHARES },
  { pattern: "Z × X ÷ (X + Y)", of: (x, y, z) => (z * x) / (x + y), cue: SHARES },
  { pattern: "gcd(X, Y)", of: commonFactor, cue: /common|GCF|GCD|HCF|factor/i, condition: "gcd(X, Y) > 1" },
  { pattern: "lcm(X, Y)", of: (x, y) => (x * y) / gcd(x, y), cue: /common|LCM/i },
  { pattern: "X ÷ gcd(X, Y)", of: (x, y) => x / commonFactor(x, y), cue: REDUCING, condition: "gcd(X, Y) > 1" },
  { pattern: "floor(X ÷ Y)", of: (x, y) => (x % y ? Math.floor(x / y) : NaN), cue: DIVIDING, condition: "X % Y > 0" },
  { pattern: "X − Y × floor(X ÷ Y)", of: (x, y) => x % y, cue: DIVIDING, condition: "X % Y > 0" },
  ...[7, 10, 12, 24, 60, 100, 1000].flatMap(conversions),
  nearest("ten", 10),
  nearest("hundred", 100),
  nearest("thousand", 1000),
];

/**
 * @typedef {object} ListFormula It takes all the question's numbers, in their order.
 * @property {(all: string[]) => string} text
 * @property {(all: number[]) => number} of
 * @property {RegExp} cue
 * @property {(all: string[]) => string} [condition]
 */

/** @param {number[]} all */
function median(all) {
  const sorted = all.toSorted((a, b) => a - b);
  return (sorted[(all.length - 1) >> 1] + sorted[all.length >> 1]) / 2;
}

/** @type {ListFormula[]} */
export const LIST_FORMULAS = [
  {
    text: (all) => `(${all.join(" + ")}) ÷ ${all.length}`,
    of: (all) => all.reduce((sum, own) => sum + own, 0) / all.length,
    cue: /\bmean|average/i,
  },
  { text: (all) => `median([${all.join(", ")}])`, of: median, cue: /median/i },
  {
    text: (all) => `max(${all.join(", ")}) − min(${all.join(", ")})`,
    of: (all) => Math.max(...all) - Math.min(...all),
    cue: /range/i,
  },
  { text: (all) => `max(${all.join(", ")})`, of: (all) => Math.max(...all), cue: /(larg|great|bigg)e[rs]/i },
  { text: (all) => `min(${all.join(", ")})`, of: (all) => Math.min(...all), cue: /smalle[rs]|least/i },
  {
    text: ([x1, y1, x2, y2]) => `(${y2} − ${y1}) ÷ (${x2} − ${x1})`,
    of: ([x1, y1, x2, y2]) => (y2 - y1) / (x2 - x1),
    cue: /slope|gradient/i,
    condition: ([x1, , x2]) => `${x2} != ${x1}`,
  },
  {
    text: ([x1, y1, x2, y2]) => `√((${x2} − ${x1})² + (${y2} − ${y1})²)`,
    of: ([x1, y1, x2, y2]) => Math.hypot(x2 - x1, y2 - y1),
    cue: /distance|length/i,
  },
];
