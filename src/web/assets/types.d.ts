// Made from src/app/calls.rs. `UPDATE=1 cargo test --test cli calls::` writes it again.

export type Calls = {
  "home": { request: ShowHome, reply: Home },
  "open": { request: Open, reply: Opened },
  "edit": { request: EditDraft, reply: Edited },
  "save": { request: Save, reply: Saved },
  "create": { request: Create, reply: Saved },
  "issued": { request: ShowIssued, reply: Array<Issued> },
  "classes": { request: ShowClasses, reply: Classes },
  "changeClass": { request: ChangeClass, reply: ChangedClass },
  "roster": { request: ReadRoster, reply: RosterReading },
  "audience": { request: ShowAudience, reply: BuiltFor | null },
  "preview": { request: PreviewSheet, reply: Preview },
  "build": { request: MakeSet, reply: Made },
  "seats": { request: ShowSeats, reply: Seats },
  "reissue": { request: Reissue, reply: AddedPaper },
  "addLate": { request: AddLate, reply: AddedPaper },
  "archive": { request: Archive, reply: null },
  "retry": { request: MakeRetrySet, reply: Made },
  "bank": { request: Browse, reply: Array<Card> },
  "draw": { request: ShowDraw, reply: DrawPreview },
  "try": { request: TryAnswer, reply: Tried },
  "check": { request: CheckDraft, reply: Checked },
};

/**
 * Gives one more student a paper, in the way that the others got theirs.
 */
export type AddLate = { path: string, details: Details,
/**
 * The saved class that the student is in, or now joins.
 */
class: string | null, };

/**
 * One more paper.
 */
export type AddedPaper = { student: string, version: string,
/**
 * The paths of the files that hold it alone.
 */
files: Array<string>, warnings: Array<Message>, };

export type AnswerBar = { answer: string, count: number, share: string, };

/**
 * Puts a packet away, or brings it back. Its papers and marks stay as they are.
 */
export type Archive = { path: string, archived: boolean, };

/**
 * Who gets papers, besides the classes that the sheet names.
 */
export type Audience = { roster: Roster | null, versions: number | null, spares: number,
/**
 * For a sheet that has no seed and no packet, so that the papers are the ones previewed.
 */
seed: number, };

export type Browse = Record<symbol, never>;

export type BuiltFor = { packet: string,
/**
 * The students who are in no saved class.
 */
roster: string,
/**
 * How many are dealt round.
 */
versions: number | null, spares: number, };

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

export type ChangeClass = { class: string, change: ClassChange, };

export type ChangedClass = { class: ShownClass,
/**
 * What was done, in sentences.
 */
told: Array<string>, warnings: Array<Message>, };

export type CheckDraft = { problem: WhichProblem, thorough: boolean, };

export type Checked = { facts: Array<string>, instances: number, parts: Array<Histogram>, errors: Array<Message>, warnings: Array<Message>, };

/**
 * A `student` is a uid, a name, an id or an address.
 */
export type ClassChange = { "create": { roster: Roster | null, } } | { "import": { roster: Roster, replace: boolean, } } | { "rename": string } | { "archive": boolean } | { "add": Details } | { "correct": { student: string, name: string | null, id: string | null, email: string | null, } } | { "remove": { student: string, } } | { "bringBack": { student: string, } } | { "move": { student: string, to: string, } };

export type Classes = { classes: Array<ShownClass>,
/**
 * About files that cannot be read as classes.
 */
flaws: Array<Message>, };

/**
 * Saves a new file under a name like its title that nothing has yet.
 */
export type Create = { kind: FileKind, title: string, text: string,
/**
 * A file whose folder it is to share.
 */
beside: string | null, };

/**
 * What a teacher types of a student. An id or an address may be empty.
 */
export type Details = { name: string, id: string, email: string, };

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

/**
 * What to do about a packet that the sheet already has.
 */
export type Earlier = "keep" | "separate" | "replace";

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
title: string | null, students: number, versions: number, graded: number, toReview: number, archived: boolean, modified: number, };

/**
 * What a page is told of a build.
 */
export type Made = { path: string, warnings: Array<Message>, };

/**
 * Builds retry sheets beside any earlier ones.
 */
export type MakeRetrySet = { path: string, };

/**
 * Builds a sheet that is saved. It is refused as stale if it would change papers that are out.
 */
export type MakeSet = { path: string, class: Audience, earlier: Earlier, formats: Array<string>, };

export type Member = { uid: string, formerNames: Array<string>, name: string, id: string, email: string, };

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
 * The first paper.
 */
export type Preview = {
/**
 * As SVG.
 */
pages: Array<string>,
/**
 * Without PDF there are no pages, and these stand in for them.
 */
draws: Array<DrawPreview>, questions: number, points: string, warnings: Array<Message>, };

export type PreviewSheet = { draft: DraftText, class: Audience, earlier: Earlier, side: Side, };

/**
 * Shows how a roster is read. One that cannot be still has its columns shown, since to name one
 * may be the remedy.
 */
export type ReadRoster = { roster: Roster, };

/**
 * Gives a student a make-up paper.
 */
export type Reissue = { path: string,
/**
 * The student's position.
 */
student: number,
/**
 * How many the student was seen to have. If there are more by now, the newest is the answer.
 */
makeUps: number, };

export type Roster = { source: RosterSource,
/**
 * What any of its columns hold.
 */
map: Array<[string, string]>, };

export type RosterColumn = { heading: string,
/**
 * Its first cell that is not empty.
 */
example: string,
/**
 * A word that a mapping takes; empty if it is not known.
 */
meaning: string,
/**
 * What a mapping calls it: its heading, or its letter where that is not its own.
 */
name: string, };

export type RosterColumns = {
/**
 * Empty for a plain list of names.
 */
columns: Array<RosterColumn>,
/**
 * Whether the first row is taken for headings.
 */
has_headings: boolean,
/**
 * Nothing about the columns needs to be confirmed.
 */
is_sure: boolean, };

export type RosterReading = { students: number,
/**
 * The first few.
 */
names: Array<string>,
/**
 * The same students, as text that needs no mapping.
 */
text: string, layout: RosterColumns, flaw: Message | null, };

export type RosterSource = { "text": string } | { "path": string } | { "file": Upload };

/**
 * Replaces a file that still has this stamp.
 */
export type Save = { path: string, text: string, stamp: string, };

export type Saved = { path: string, stamp: string, };

export type SeatHolder = { details: Details, class: string | null, version: string, makeUps: number, };

export type Seats = {
/**
 * By position.
 */
students: Array<SeatHolder>,
/**
 * The saved classes that they are in.
 */
classes: Array<string>,
/**
 * The students of those classes who have no paper.
 */
unseated: Array<Unseated>,
/**
 * Its students have different questions, so no paper can be added.
 */
isPractice: boolean, archived: boolean, };

/**
 * Whom a sheet's packet was built for, if it has one.
 */
export type ShowAudience = { path: string, };

export type ShowClasses = Record<symbol, never>;

export type ShowDraw = { problem: WhichProblem, seed: number, };

export type ShowHome = Record<symbol, never>;

export type ShowIssued = {
/**
 * A sheet's.
 */
path: string, };

/**
 * Who has papers in a packet.
 */
export type ShowSeats = { path: string, };

export type ShownClass = { name: string, formerNames: Array<string>, archived: boolean, students: Array<Member>, removed: Array<Member>, };

export type Side = "worksheet" | "key" | "solutions";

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

export type Unseated = { details: Details, class: string, };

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
