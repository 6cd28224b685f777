// The replies of the calls on packets that are not in src/app/calls.rs.

/** @import {Message, Verdict} from "../types.js" */

/**
 * @typedef {{label: string, item: number, given: string, verdict: Verdict, reason: string, points: string,
 *   worth: string, onPaper: boolean, dropped: boolean}} Mark
 * @typedef {{name: string, knownAs: string, enrolled: number | null, version: string, score: string | null,
 *   outOf: string, rank: number | null, marks: number[]}} Scored
 * @typedef {{id: string, mark: Mark, version: string, key: string | null, student: string, givenBy: string[]}} Pending
 * @typedef {{labels: string[], students: Scored[], marks: Mark[], review: Pending[], notes: string[]}} Grades
 * @typedef {{title: string, stamp: string, shuffled: boolean, scoresBlanks: boolean,
 *   labels: string[], versions: string[], files: string[],
 *   students: {name: string, id: string | null, versions: string[]}[], received: {name: string, origin: string}[],
 *   decisions: string[][], grades: Grades | null, flaw: Message | null, reported: boolean}} Packet
 * @typedef {{label: string, answer: string, points: string}} KeyLine
 * @typedef {{written: string, code: string, answers: number, paper: [string, string] | null, notes: string[]}} Row
 * @typedef {{columns: {heading: string, example: string, meaning: string}[], rows: Row[], notes: string[],
 *   flaw?: Message}} Matches
 */

export {};
