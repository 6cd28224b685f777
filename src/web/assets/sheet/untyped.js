// The replies of the calls on sheets that are not in src/app/calls.rs.

/** @import {DrawPreview, Message} from "../types.js" */

/**
 * @typedef {{pages: string[], draws: DrawPreview[], questions: number, points: string, warnings: Message[]}} Preview
 * @typedef {{path: string, warnings: Message[]}} Built
 * @typedef {{packet: string, roster: string, versions: number, spares: number}} BuiltFor
 */

export {};
