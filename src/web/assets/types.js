// The shapes of what the server sends. `Html` is text that it has typeset and escaped.

/**
 * @typedef {string} Html
 * @typedef {{text: string, remarks: string[], place?: {file: string, line: number, excerpt: string[]} | null}} Message
 * @typedef {{name: string, bytes: string}} Upload
 *
 * @typedef {any} Tree A YAML file's values, every scalar as text.
 * @typedef {(string | number)[]} Path
 * @typedef {{action: "set" | "insert" | "remove" | "swap", path: Path, value?: Tree, with?: number}} Edit
 *
 * @typedef {{path: string, title: string | null, modified: number, packet: string}} Listed
 * @typedef {{path: string, title: string | null, modified: number, students: number, versions: number,
 *   graded: number, toReview: number}} ListedPacket
 * @typedef {{name: string, title: string, minutes: string | null, contest: boolean}} Starter
 * @typedef {{name: string, help: string | null, usual: boolean}} Format
 * @typedef {{folder: string, sheets: Listed[], problems: Listed[], packets: ListedPacket[], rosters: string[],
 *   starters: Starter[], formats: Format[], uploadMegabytes: number}} Home
 *
 * @typedef {{id: string, path: string | null, title: string, topics: string[], level?: number | null,
 *   minutes?: number | null, parts: string[], words: string}} Card
 * @typedef {{name: string, ask: Html, choices: Html[], answer: Html, note: string, solution: Html}} Part
 * @typedef {{title: string, params: string, statement: Html, figure: Html, parts: Part[], solution: Html}} Draw
 * @typedef {"correct" | "wrong" | "blank" | "form" | "review"} Verdict
 * @typedef {{facts: string[], instances: number, errors: Message[], warnings: Message[],
 *   parts: {name: string, different: number, bars: {answer: string, count: number, share: string}[]}[]}} Check
 *
 * @typedef {{pages: string[], draws: Draw[], questions: number, points: string, warnings: Message[]}} Preview
 * @typedef {{path: string, warnings: Message[]}} Built
 * @typedef {{packet: string, roster: string, versions: number, spares: number}} BuiltFor
 *
 * @typedef {{label: string, item: number, given: string, verdict: Verdict, reason: Html, points: string,
 *   worth: string, onPaper: boolean, dropped: boolean}} Mark
 * @typedef {{name: string, knownAs: string, enrolled: number | null, version: string, score: string | null,
 *   outOf: string, rank: number | null, marks: number[]}} Scored
 * @typedef {{id: string, mark: Mark, version: string, key: string | null, student: string, givenBy: string[]}} Pending
 * @typedef {{labels: string[], students: Scored[], marks: Mark[], review: Pending[], notes: string[]}} Grades
 * @typedef {{title: string, stamp: string, shuffled: boolean, scoresBlanks: boolean,
 *   labels: string[], versions: string[], files: string[],
 *   students: {name: string, id: string | null, versions: string[]}[], received: {name: string, origin: string}[],
 *   decisions: string[][], grades: Grades | null, flaw: Message | null, reported: boolean}} Packet
 * @typedef {{label: string, answer: Html, points: string}} KeyLine
 * @typedef {{written: string, code: string, answers: number, paper: [string, string] | null, notes: string[]}} Row
 * @typedef {{columns: {heading: string, example: string, meaning: string}[], rows: Row[], notes: string[],
 *   flaw?: Message}} Matches
 *
 * @typedef {object} View One screen.
 * @property {string} title
 * @property {HTMLElement} element
 * @property {() => boolean} [isUnsaved]
 * @property {() => Promise<unknown>} [settled] Ends when nothing is being saved.
 * @property {() => void} [save]
 */

export {};
