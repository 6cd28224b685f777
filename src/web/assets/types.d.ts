// Made from src/app/calls.rs. `UPDATE=1 cargo test --test cli calls::` writes it again.

export type Calls = {
  "home": { request: ShowHome, reply: Home },
  "open": { request: Open, reply: Opened },
  "edit": { request: EditDraft, reply: Edited },
  "save": { request: Save, reply: Saved },
  "create": { request: Create, reply: Saved },
  "issued": { request: ShowIssued, reply: Array<Issued> },
  "bank": { request: Browse, reply: Array<Card> },
  "draw": { request: ShowDraw, reply: DrawPreview },
  "try": { request: TryAnswer, reply: Tried },
  "check": { request: CheckDraft, reply: Checked },
};

export type AnswerBar = { answer: string, count: number, share: string, };

export type Browse = Record<symbol, never>;

export type Card = {
/**
 * Empty for a file that does not load. It has a card so that it can be found and mended.
 */
id: string,
/**
 * Absent for a built-in problem.
 */
path: string | null, title: string, topics: Array<string>, level: number | null, minutes: number | null, parts: Array<string>,
/**
 * What it can be found by.
 */
words: string, };

export type CheckDraft = { problem: WhichProblem, thorough: boolean, };

export type Checked = { facts: Array<string>, instances: number, parts: Array<Histogram>, errors: Array<Message>, warnings: Array<Message>, };

/**
 * Saves a new file under a name like its title that nothing has yet.
 */
export type Create = { kind: FileKind, title: string, text: string,
/**
 * A file whose folder it is to share.
 */
beside: string | null, };

/**
 * A file's text as it stands in an editor.
 */
export type DraftText = {
/**
 * Absent until it is first saved.
 */
path: string | null, text: string, };

/**
 * One draw of a problem, with all its parts, keys and solutions.
 */
export type DrawPreview = {
/**
 * Plain text.
 */
title: string,
/**
 * Plain text.
 */
params: string,
/**
 * After its instruction.
 */
statement: string, figure: string, parts: Array<PartPreview>,
/**
 * After its key idea.
 */
solution: string, };

export type Edit = {
/**
 * Keys and indexes, from the top of the file.
 */
path: Array<PathStep>, } & ({ "action": "set", value: any, } | { "action": "insert", value: any, } | { "action": "remove" } | { "action": "swap", with: number, });

export type EditDraft = { draft: DraftText, edits: Array<Edit>, };

export type Edited = { text: string,
/**
 * Its values, every scalar as text. Absent if it is not YAML, and then `flaw` says why.
 */
tree: any, flaw: Message | null, };

export type Excerpt = { file: string, line: number,
/**
 * The line's text before, at and after the place.
 */
excerpt: [string, string, string],
/**
 * In a YAML file, the value that the place is in.
 */
value: ValueExcerpt | null, };

export type FileKind = "sheet" | "problem";

/**
 * How one part's answers are spread.
 */
export type Histogram = { name: string, different: number, bars: Array<AnswerBar>, };

export type Home = { folder: string, sheets: Array<Listed>, problems: Array<Listed>, packets: Array<ListedPacket>, rosters: Array<string>, starters: Array<Starter>, formats: Array<OfferedFormat>, uploadMegabytes: number, };

export type Issued = {
/**
 * Its folder's.
 */
name: string,
/**
 * As text, because JavaScript's numbers would round it.
 */
seed: string, };

/**
 * A sheet or a problem.
 */
export type Listed = { path: string, title: string | null,
/**
 * In seconds since 1970.
 */
modified: number,
/**
 * Where a sheet's packet goes.
 */
packet: string, };

/**
 * A packet, as of its last grading.
 */
export type ListedPacket = { path: string,
/**
 * Absent if its record cannot be read.
 */
title: string | null, students: number, versions: number, graded: number, toReview: number, modified: number, };

export type Message = { text: string, place: Excerpt | null, remarks: Array<string>,
/**
 * In place of `remarks`, for a teacher who is shown the YAML.
 */
yamlRemarks?: Array<string>, };

export type OfferedFormat = { name: string, help: string | null, usual: boolean, };

/**
 * A file, or something built in to copy.
 */
export type Open = { path: string, } | { kind: FileKind, from: string, };

export type Opened = { text: string, stamp: string, };

export type PartPreview = {
/**
 * Plain text.
 */
name: string,
/**
 * After its setting.
 */
ask: string, choices: Array<string>,
/**
 * The rubric, where the teacher marks it.
 */
answer: string,
/**
 * Plain text.
 */
note: string, solution: string, };

export type PathStep = number | string;

/**
 * Replaces a file that still has this stamp.
 */
export type Save = { path: string, text: string, stamp: string, };

export type Saved = { path: string, stamp: string, };

export type ShowDraw = { problem: WhichProblem, seed: number, };

export type ShowHome = Record<symbol, never>;

export type ShowIssued = {
/**
 * A sheet's.
 */
path: string, };

/**
 * A built-in sheet.
 */
export type Starter = { name: string, title: string, contest: boolean, minutes: string | null, };

export type Tried = { verdict: Verdict, share: string,
/**
 * As HTML.
 */
reason: string, };

/**
 * Marks an answer to a part of the draw that a seed gives, as grading would.
 */
export type TryAnswer = { problem: WhichProblem, seed: number, part: number, answer: string, };

export type Upload = { name: string,
/**
 * In JSON, as base 64.
 */
bytes: string, };

export type ValueExcerpt = { path: Array<PathStep>,
/**
 * Its own text before, at and after the place, if that is only a part of it.
 */
excerpt: [string, string, string] | null, };

export type Verdict = "correct" | "wrong" | "blank" | "form" | "review";

export type WhichProblem = { "id": string } | { "path": string } | { "draft": DraftText };
