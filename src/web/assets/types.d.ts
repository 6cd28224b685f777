// Made from src/app/calls.rs. `UPDATE=1 cargo test --test cli calls::` writes it again.

export type Calls = {
  "home": { request: ShowHome, reply: Home },
  "bank": { request: Browse, reply: Cards },
  "courses": { request: ShowCourses, reply: Array<Outline> },
  "draw": { request: ShowDraw, reply: DrawPreview },
  "practise": { request: Practise, reply: Exercise },
  "open": { request: Open, reply: Opened },
  "edit": { request: EditDraft, reply: Edited },
  "save": { request: Save, reply: Saved },
  "create": { request: Create, reply: Saved },
  "add-files": { request: AddFiles, reply: Array<string> },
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
  "practice-link": { request: MakePracticeLink, reply: string },
  "retry": { request: MakeRetrySet, reply: Made },
  "live": { request: ShowLive, reply: LiveView | null },
  "order": { request: GiveOrder, reply: Obeyed },
  "packet-order": { request: OrderPackets, reply: Array<DatedPacket> },
  "term": { request: ShowTerm, reply: TermSummary },
  "term-file": { request: FetchTermFile, reply: TermFile },
  "catch-up": { request: MakeCatchUp, reply: Made },
  "standings": { request: ShowStandings, reply: StandingsSummary },
  "standings-file": { request: FetchStandingsFile, reply: TermFile },
  "draws": { request: ShowDraws, reply: Draws },
  "try": { request: TryAnswer, reply: Tried },
  "check": { request: CheckDraft, reply: Checked },
  "read-questions": { request: ReadQuestions, reply: Imported },
  "import": { request: Import, reply: Imported },
  "packet": { request: ShowPacket, reply: PacketView },
  "match": { request: MatchFile, reply: Matches },
  "grade": { request: TakeStep, reply: Stepped },
  "keys": { request: ShowKeys, reply: { [key in string]: Array<KeyLine> } },
  "question": { request: ShowQuestion, reply: QuestionPreview },
  "recorded": { request: ShowRecorded, reply: RecordedProblem },
  "listen": { request: Listen, reply: Listening },
};

export type Action = "handIn" | { "check": { label: Label, round: number, text: string, } } | { "newNumbers": { question: number, round: number, } };

/**
 * All are added, or none. None replaces a file that differs from it.
 */
export type AddFiles = { files: Array<Upload>, };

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

/**
 * Where a packet is served.
 */
export type Address = { bind: string, port: number,
/**
 * What students open. It ends in a slash.
 */
url: string, };

export type AnswerBar = { answer: string,
/**
 * How many of the instances would have it, if all were as likely.
 */
count: number, share: string, };

/**
 * Puts a packet away, or brings it back. Its papers and marks stay as they are.
 */
export type Archive = { path: string, archived: boolean, };

export type Arrived = { round: number, text: string, stamp: number, isDone: boolean, };

/**
 * What the teacher says of a row.
 */
export type Assignment = "out" | { "seat": { who: Who,
/**
 * Without one, the version is the one that the row names, or else the student's own.
 */
version: string | null, } };

/**
 * Who gets papers, besides the classes that the sheet names.
 */
export type Audience = { roster: Roster | null, versions: number | null, spares: number,
/**
 * For a sheet that has no seed and no packet, so that the papers are the ones previewed.
 */
seed: number,
/**
 * Whether picks from the bank avoid what these students have had: yes, unless given.
 */
fresh?: boolean, };

export type Bounds = { x: number, y: number, w: number, h: number, };

/**
 * Whatever is empty rules nothing out.
 */
export type Browse = { words?: string, topic?: string, level?: number, course?: string, unit?: string, };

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
path: string | null, title: string, topics: Array<string>, level: number | null, minutes: number | null, parts: Array<string>, hasTiers: boolean,
/**
 * For a skill of the curriculum: the titles of its course and its unit.
 */
course: string | null, unit: string | null, standards: Array<string>, };

export type Cards = {
/**
 * The best first.
 */
cards: Array<Card>,
/**
 * None has every word, so these have most of them.
 */
isPartial: boolean, };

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
export type ClassChange = { "create": { roster: Roster | null, } } | { "import": { roster: Roster, replace: boolean, } } | { "rename": string } | { "archive": boolean } | { "add": Details } | { "correct": { student: string, name: string | null, id: string | null, email: string | null, language?: string, team?: string, } } | { "remove": { student: string, } } | { "bringBack": { student: string, } } | { "move": { student: string, to: string, } };

export type Classes = { classes: Array<ShownClass>,
/**
 * About files that cannot be read as classes.
 */
flaws: Array<Message>, };

export type Column = { heading: string,
/**
 * Its first cell that is not empty.
 */
example: string,
/**
 * A label, or a word that a mapping takes; empty if it is not known.
 */
meaning: string,
/**
 * What a mapping calls it: its heading, or its letter where that is not its own.
 */
name: string, };

export type Correction = {
/**
 * Among the file's rows of answers.
 */
row: number, to: Assignment, };

/**
 * Saves a new file under a name like its title that nothing has yet.
 */
export type Create = { kind: FileKind, title: string, text: string,
/**
 * A file whose folder it is to share.
 */
beside: string | null, };

export type CropView = { id: string,
/**
 * Its page's, by its path within the packet's folder.
 */
picture: string,
/**
 * What that picture spans, and the part of it to show.
 */
paper: Bounds, part: Bounds, };

export type DatedPacket = { path: string,
/**
 * In seconds since 1970.
 */
made: number,
/**
 * A later build has moved it aside.
 */
replaced: boolean, };

export type DecisionView = { number: number,
/**
 * `accept`, `reject`, `drop` or points.
 */
ruling: string, drops: boolean,
/**
 * What the teacher says is written.
 */
says: string | null, question: string, version: string, student: string, answer: string, note: string, };

/**
 * What a teacher types of a student. All but the name may be empty.
 */
export type Details = { name: string, id: string, email: string,
/**
 * Its code, if Setwright has it.
 */
language: string, team: string, };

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
statement: string, figure: string,
/**
 * The figure with the answer drawn in, where that differs.
 */
solved: string, parts: Array<PartPreview>,
/**
 * After its key idea.
 */
solution: string, };

export type Draws = {
/**
 * Ten, unless it has fewer.
 */
draws: Array<DrawPreview>,
/**
 * The draw with the example's numbers, if they make one.
 */
example: DrawPreview | null,
/**
 * Those of the example's answers that this draw's keys mark wrong.
 */
contradicted: Array<string>, };

/**
 * An answer file, and what the teacher has said about it.
 */
export type Dropped = { file: Upload,
/**
 * Its cells hold points, not answers.
 */
points: boolean,
/**
 * Columns by their names, and what each holds.
 */
columns: Array<[string, string]>,
/**
 * It is new work, however much it looks like an earlier file.
 */
apart: boolean, corrections: Array<Correction>, };

/**
 * What to do about a packet that the sheet already has.
 */
export type Earlier = "keep" | "separate" | "replace";

export type Echo = {
/**
 * The answer that was read.
 */
text: string,
/**
 * Typeset, unless it has a doubt.
 */
html: string, doubt: string | null, };

export type Edit = {
/**
 * Keys and indexes, from the top of the file.
 */
path: Array<PathStep>, } & ({ "action": "set", value: any,
/**
 * The key that a new one is to stand before.
 */
before?: string, } | { "action": "insert", value: any, } | { "action": "remove" } | { "action": "rename", to: string, } | { "action": "swap", with: number, });

export type EditDraft = { draft: DraftText, edits: Array<Edit>, };

export type Edited = { text: string,
/**
 * Its values, every scalar as text. Absent if it is not YAML, and then `flaw` says why.
 */
tree: any, flaw: Message | null, };

export type EnrolledView = { name: string, id: string | null,
/**
 * Their own, and then their make-ups.
 */
versions: Array<string>, };

/**
 * The question that a problem was made from.
 */
export type Example = { numbers: { [key in string]: string },
/**
 * One for each part, empty where it is not known.
 */
answers: Array<string>, };

export type Excerpt = { file: string, line: number,
/**
 * The line's text before, at and after the place.
 */
excerpt: [string, string, string],
/**
 * In a YAML file, the value that the place is in.
 */
value: ValueExcerpt | null, };

export type Exercise = { title: string, language: string, words: { [key in string]: string },
/**
 * On the sheet.
 */
questions: number,
/**
 * Stands for its numbers.
 */
draw: string, varies: boolean, html: string,
/**
 * It has a hint that is not shown yet.
 */
hasHints: boolean,
/**
 * Its keys and solutions are shown.
 */
isSolved: boolean, };

/**
 * Makes one of the documents. It is kept nowhere, so none can be out of date.
 */
export type FetchStandingsFile = { standings: ShowStandings, document: StandingsDocument, places: number,
/**
 * The coach has been told that places may still change.
 */
provisional: boolean, };

/**
 * Makes one of a term's documents. It is kept nowhere, so none can be out of date.
 */
export type FetchTermFile = { term: ShowTerm, document: TermDocument, };

export type FileKind = "sheet" | "problem";

export type GiveOrder = { path: string, order: Order,
/**
 * The position of the one student that it is for.
 */
student: number | null, now: number, };

/**
 * A mark as a page gives it.
 */
export type GivenMark = "right" | "missed" | "blank" | { "points": string };

export type GradesView = {
/**
 * The sheet's.
 */
labels: Array<Label>, students: Array<ScoredView>, marks: Array<MarkView>, review: Array<PendingView>,
/**
 * The rows whose student or version is not plain.
 */
doubtful: Array<RowView>,
/**
 * The scanned pages that need a word from the teacher.
 */
pages: Array<PageView>, notes: Array<string>, };

export type GradingStep = { "receive": Array<Dropped> } | { "scan": Array<Dropped> } | { "place": { number: number, to: Assignment, page: number | null, } } | { "settle": { id: string, settlement: Settlement, } } | { "withdraw": { source: number, } } | { "assign": { row: RowId, to: Assignment, } } | { "paper": { seat: Seat, marks: Array<[Label, GivenMark]>, } } | { "move": { from: Seat, to: Seat, } } | { "review": { id: string, mark: GivenMark, note: string, } } | { "override": { seat: Seat, label: Label,
/**
 * The answer that the teacher saw, which a hand-in may have changed since.
 */
given: string | null, mark: GivenMark, note: string, } } | { "drop": { question: Label, } } | { "retract": { number: number, } } | { "rekey": { problem: string, text: string, keepCredit: boolean, } } | "undo" | "report" | { "solutions": boolean } | { "fullfeedback": boolean } | { "ownpages": boolean };

/**
 * How one part's answers are spread.
 */
export type Histogram = { name: string, different: number, bars: Array<AnswerBar>, };

export type Home = { folder: string, sheets: Array<Listed>, problems: Array<Listed>, packets: Array<ListedPacket>, rosters: Array<string>, starters: Array<Starter>, formats: Array<OfferedFormat>, uploadMegabytes: number, };

export type Import = { from: QuestionsSource,
/**
 * In place of their own, or of their file's name.
 */
title: string | null, };

export type Imported = {
/**
 * What the questions were read as, such as "GIFT".
 */
format: string, title: string,
/**
 * The path of the sheet, once it is written. None is if no question could be carried over.
 */
sheet: string | null,
/**
 * About them all.
 */
notes: Array<string>, questions: Array<ImportedQuestion>, };

export type ImportedQuestion = {
/**
 * Where it starts, such as "line 12".
 */
origin: string, name: string,
/**
 * Absent for one that is left out.
 */
draw: DrawPreview | null,
/**
 * Why it is left out, or else how it was changed and what `check` has against it.
 */
remarks: Array<string>, };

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
 * One line of a version's key.
 */
export type KeyLine = { label: Label, answer: string, points: string, };

/**
 * Such as `2` or `10b`.
 */
export type Label = string;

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
title: string | null, students: number, versions: number, graded: number, toReview: number, archived: boolean, contest: boolean, modified: number, };

export type Listen = { path: string,
/**
 * Without one, it only asks.
 */
change: ListenChange | null, };

export type ListenChange = { "start": Reach } | "stop";

export type Listening = {
/**
 * `None` while the app does not serve the packet.
 */
address: Address | null,
/**
 * This computer's addresses on its networks, the likeliest first.
 */
networks: Array<string>, trouble: Message | null, warnings: Array<Message>, };

/**
 * How many students have answered one of the sheet's labels in each way.
 */
export type LiveQuestion = { label: Label, title: string, right: number,
/**
 * Right, after a try that was not.
 */
retried: number, wrong: number, review: number, };

export type LiveStudent = { name: string, progress: Progress, answered: number, parts: number,
/**
 * With what is typed and not handed in yet.
 */
score: string | null, outOf: string,
/**
 * Where it is not the class's.
 */
window: Opening | null,
/**
 * `None` once it is revoked.
 */
code: string | null, link: string | null, isHandedIn: boolean,
/**
 * How many times they have asked for new numbers.
 */
rounds: number, activeAt: number | null, };

export type LiveView = { stamp: string, address: Address | null, terms: Terms, hasSlips: boolean, students: Array<LiveStudent>, questions: Array<LiveQuestion>, };

/**
 * What a page is told of a build.
 */
export type Made = { path: string, warnings: Array<Message>, };

/**
 * Builds catch-up sheets beside any earlier ones, and gives their packet's path.
 */
export type MakeCatchUp = { term: ShowTerm, };

export type MakePracticeLink = { draft: DraftText,
/**
 * For a sheet that has none, so that it picks the problems that were previewed.
 */
seed: number, };

/**
 * Builds retry sheets beside any earlier ones.
 */
export type MakeRetrySet = { path: string, };

/**
 * Builds a sheet that is saved. It is refused as stale if it would change papers that are out.
 */
export type MakeSet = { path: string, class: Audience, earlier: Earlier, formats: Array<string>, };

export type MarkView = { label: Label,
/**
 * An index into the sheet's labels.
 */
item: number,
/**
 * The version that its question is from.
 */
source: string, given: string, verdict: Verdict,
/**
 * As HTML.
 */
reason: string, note: string, points: string, worth: string, onPaper: boolean, dropped: boolean, crop: CropView | null, };

export type Mastery = "secure" | "nearly" | "weak" | "unknown";

export type MatchFile = { path: string, upload: Dropped, };

export type Matches = { columns: Array<Column>,
/**
 * What has been said of the columns, of this file or of an earlier one with the same headings.
 */
said: Array<[string, string]>, rows: Array<RowView>, notes: Array<string>,
/**
 * Why it cannot be graded as it is.
 */
flaw: Message | null,
/**
 * The earlier file of which it is a newer or an older copy.
 */
copyOf: string | null,
/**
 * It is a table of so many decisions.
 */
decisions: number | null,
/**
 * It is a scan, or an archive with some, which needs no matching.
 */
isScan: boolean, };

export type Member = { uid: string, formerNames: Array<string>, name: string, id: string, email: string,
/**
 * Its code, if Setwright has it.
 */
language: string, team: string, };

export type Message = { text: string, place: Excerpt | null, remarks: Array<string>,
/**
 * In place of `remarks`, for a teacher who is shown the YAML.
 */
yamlRemarks?: Array<string>, };

export type Mode = "quiz" | { "practice": { tries: number, } };

export type Obeyed = { warnings: Array<Message>, };

export type OfferedFormat = { name: string, help: string | null, usual: boolean, };

/**
 * A file, or something built in to copy.
 */
export type Open = { path: string, } | { kind: FileKind, from: string, };

export type Opened = { text: string, stamp: string, };

/**
 * When answers are taken.
 */
export type Opening = "open" | "closed" | { "until": number };

export type OptionPreview = { letter: string, text: string, };

export type Order = { "mode": Mode } | "open" | { "openUntil": number } | { "extend": number } | "close" | { "release": Release } | "revoke" | "newLink" | "clear";

/**
 * Puts packets in the order that they were made.
 */
export type OrderPackets = { packets: Array<string>, };

/**
 * A course with its units, or one of those.
 */
export type Outline = { id: string, title: string,
/**
 * The name of its built-in sheet.
 */
review: string, units: Array<Outline>, };

export type PacketView = { title: string, stamp: string, shuffled: boolean,
/**
 * A blank earns other points than a wrong answer.
 */
scoresBlanks: boolean, isContest: boolean,
/**
 * Its students have different questions, so no paper can be added.
 */
isPractice: boolean,
/**
 * Those that the versions print.
 */
labels: Array<Label>, students: Array<EnrolledView>, versions: Array<string>,
/**
 * The sheet's labels.
 */
items: Array<Label>, sources: Array<SourceView>, decisions: Array<DecisionView>,
/**
 * `None` while nothing is handed in.
 */
grades: GradesView | null,
/**
 * Why there are no marks, or why the teacher's tables of decisions are not read.
 */
flaw: Message | null,
/**
 * The steps that can be undone, newest first.
 */
history: Array<string>,
/**
 * Feedback shows the keys and the solutions.
 */
solutions: boolean,
/**
 * Feedback works out right answers too.
 */
fullFeedback: boolean,
/**
 * It has printed pages that can be scanned.
 */
takesScans: boolean,
/**
 * Students have links to it, so its marks may change by themselves.
 */
isOnline: boolean,
/**
 * Feedback shows each student's scanned pages.
 */
ownPages: boolean,
/**
 * The report and the feedback show these marks.
 */
reported: boolean, files: Array<string>, };

/**
 * What the teacher can say of a page.
 */
export type PageNeed = "everything" | "name" | "twin" | "dismissal" | "scan";

export type PageView = { number: number, text: string, need: PageNeed,
/**
 * By their paths within the packet's folder.
 */
pictures: Array<string>, seat: Seat | null, };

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

export type PendingView = { id: string, mark: MarkView, version: string, key: string, givenBy: Array<string>,
/**
 * What the teacher has written beside it in the review list.
 */
note: string, };

export type Phase = "notOpen" | "open" | "handedIn" | "closed";

export type Practise = {
/**
 * What follows the `#`.
 */
link: string,
/**
 * Its index on the sheet.
 */
question: number, seed: number,
/**
 * The last that was checked, for each part.
 */
answers: { [key in Label]: string }, wantsHints: boolean, wantsSolution: boolean, };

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
 * How far a student has got.
 */
export type Progress = "notStarted" | "working" | "finished" | "takenIn";

/**
 * One part of a question, as one student had it.
 */
export type QuestionPreview = { label: Label, instruction: string, statement: string, figure: string,
/**
 * After its setting.
 */
ask: string,
/**
 * In the order that the paper has them.
 */
options: Array<OptionPreview>,
/**
 * After the letter of its option; or the rubric, where the teacher marks it.
 */
key: string,
/**
 * What a marker should know about the key, as plain text.
 */
note: string, };

/**
 * Where questions come from.
 */
export type QuestionsSource = { "pasted": string } | { "upload": Upload };

/**
 * Who can get to the listener, and how.
 */
export type Reach = {
/**
 * Without one, only this computer can.
 */
bind: string | null, port: number | null,
/**
 * What students open, where a proxy stands between.
 */
url: string | null, };

/**
 * Shows what [`Import`] would do, and writes nothing.
 */
export type ReadQuestions = { from: QuestionsSource, };

/**
 * Shows how a roster is read. One that cannot be still has its columns shown, since to name one
 * may be the remedy.
 */
export type ReadRoster = { roster: Roster, };

export type RecordedProblem = { id: string, text: string,
/**
 * The keys that lead to that part's answer in the text, and the answer, if it is a plain one.
 */
answer: [Array<string>, string] | null,
/**
 * The first version that asks it.
 */
version: string,
/**
 * The names and values that the answer may use, as that version has them.
 */
params: Array<[string, string]>, };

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

/**
 * What those who can no longer answer see of their marked papers.
 */
export type Release = "nothing" | "marks" | "solutions";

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
 * One row of a received file, or one student's answers in a text.
 */
export type RowId = { file: number,
/**
 * Among the file's submissions.
 */
index: number, };

export type RowView = { id: RowId,
/**
 * Its file and its line.
 */
origin: string,
/**
 * What it is called.
 */
name: string,
/**
 * Its name, its address and its id.
 */
written: string, code: string, answers: number,
/**
 * It counts even with no answers.
 */
handedIn: boolean, seat: Seat | null,
/**
 * The name of the student that it counts for.
 */
student: string | null,
/**
 * The teacher has said whose it is.
 */
corrected: boolean,
/**
 * It gives no score until the teacher says whose it is.
 */
held: boolean, notes: Array<string>, };

/**
 * Replaces a file that still has this stamp.
 */
export type Save = { path: string, text: string, stamp: string, };

export type Saved = { path: string, stamp: string,
/**
 * As it was written. A new problem may have been given another id.
 */
text: string, };

export type ScoreChange = { student: string,
/**
 * `None` for no score.
 */
was: string | null, now: string | null, lower: boolean, };

export type ScoredView = { name: string, seat: Seat, score: string | null, held: boolean, outOf: string, rank: number | null,
/**
 * Indexes into the marks.
 */
marks: Array<number>, };

/**
 * One student's paper.
 */
export type Seat = { who: Who,
/**
 * A version's code, or [`QUIZ`].
 */
version: string, };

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
unseated: Array<Unseated>, };

/**
 * What the teacher says of a crop.
 */
export type Settlement = { "mark": GivenMark } | { "says": string };

/**
 * Whom a sheet's packet was built for, if it has one.
 */
export type ShowAudience = { path: string, };

export type ShowClasses = Record<symbol, never>;

export type ShowCourses = Record<symbol, never>;

export type ShowDraw = { problem: WhichProblem, tier?: Tier, seed: number, };

/**
 * Several draws, to see at a glance how a problem varies.
 */
export type ShowDraws = { problem: WhichProblem, tier?: Tier, seed: number, example: Example, };

export type ShowHome = Record<symbol, never>;

export type ShowIssued = {
/**
 * A sheet's.
 */
path: string, };

/**
 * Each version's key, by its code.
 */
export type ShowKeys = { path: string, };

export type ShowLive = { path: string, now: number,
/**
 * The stamp of the view that the page has. Marking again is spared if nothing has happened since.
 */
seen: string | null, };

export type ShowPacket = { path: string, };

/**
 * One question, as one version has it.
 */
export type ShowQuestion = { path: string, version: string, label: Label,
/**
 * It was asked in a quiz, which has the sheet's labels.
 */
quiz: boolean, };

/**
 * The problem under one of the sheet's labels, to mend its key.
 */
export type ShowRecorded = { path: string, label: Label, };

/**
 * Who has papers in a packet.
 */
export type ShowSeats = { path: string, };

export type ShowStandings = { packets: Array<string>, title: string | null, };

export type ShowTerm = {
/**
 * Oldest first.
 */
packets: Array<string>, class: string | null, };

export type ShownClass = { name: string, formerNames: Array<string>, archived: boolean, students: Array<Member>, removed: Array<Member>, };

export type Side = "worksheet" | "key" | "solutions";

export type SourceView = { source: number, name: string, copies: number,
/**
 * Those that have answers.
 */
rows: number,
/**
 * Of a scan.
 */
pages: number | null,
/**
 * Whose the first few are.
 */
students: Array<string>, };

export type StandingsDocument = "poster" | "certificates" | "students" | "teams";

export type StandingsMember = { student: string, score: number, counted: boolean, };

export type StandingsRound = { packet: string, title: string,
/**
 * The heading of its column.
 */
name: string, team_round: boolean, };

export type StandingsStudent = { student: string, team: string | null, out_of: number, place: number, shared: boolean, score: number,
/**
 * For each round.
 */
rounds: Array<number | null>,
/**
 * The one that settled the place.
 */
tie_break: string | null, to_review: number, };

export type StandingsSummary = { title: string,
/**
 * Why places may still change. They are final when there is none.
 */
warnings: Array<string>, rounds: Array<StandingsRound>,
/**
 * Best first.
 */
students: Array<StandingsStudent>, teams: Array<StandingsTeam>,
/**
 * How the students are placed, in sentences.
 */
rules: Array<string>, team_rules: Array<string>, notes: Array<string>, };

export type StandingsTeam = { team: string,
/**
 * What its members bring to its score.
 */
members_score: number,
/**
 * Best first.
 */
members: Array<StandingsMember>, place: number, shared: boolean, score: number,
/**
 * For each round.
 */
rounds: Array<number | null>,
/**
 * The one that settled the place.
 */
tie_break: string | null, to_review: number, };

/**
 * A built-in sheet.
 */
export type Starter = { name: string, title: string, contest: boolean, minutes: string | null, };

export type Stepped = {
/**
 * The packet as it now stands. `None` if the step would lower a score, and is not confirmed.
 */
packet: PacketView | null, changes: Array<ScoreChange>, notes: Array<string>, warnings: Array<Message>, };

export type TakeStep = { path: string,
/**
 * That of the packet as the page shows it.
 */
stamp: string, step: GradingStep,
/**
 * The teacher has seen whose score it lowers.
 */
confirmed: boolean, };

export type TermDocument = { "kind": "totals" } | { "kind": "skills" } | { "kind": "workbook" } | { "kind": "parents" } | { "kind": "parent", index: number, name: string, };

export type TermFile = { name: string,
/**
 * As base 64.
 */
bytes: string, warnings: Array<Message>, };

export type TermLevel = { percent: number | null, mastery: Mastery, };

export type TermNeed = { skill: string, name: string,
/**
 * Indexes into the term's students, weakest first.
 */
students: Array<number>, };

export type TermPacket = { packet: string, title: string,
/**
 * A retry or catch-up set, which is in no trend.
 */
practice: boolean, };

export type TermPoints = { score: number, out_of: number,
/**
 * How many answers await review, if any do.
 */
pending?: number, };

export type TermSitting = { "status": "absent" } | { "status": "graded", percent: number | null, score: number, out_of: number,
/**
 * How many answers await review, if any do.
 */
pending?: number, };

export type TermSkill = { skill: string,
/**
 * As a person is shown it.
 */
name: string, percent: number | null, mastery: Mastery, };

export type TermStudent = { student: string, id: string | null, email: string | null, class: string | null, percent: number | null, skills: { [key in string]: TermPoints },
/**
 * By skill.
 */
levels: { [key in string]: TermLevel },
/**
 * Weakest first.
 */
needs: Array<string>, trend: Trend | null,
/**
 * For each of the term's packets; `None` where it was not set for the student.
 */
packets: Array<TermSitting | null>, score: number, out_of: number,
/**
 * How many answers await review, if any do.
 */
pending?: number, };

export type TermSummary = { students: Array<TermStudent>,
/**
 * Those that count, in the order of the trend.
 */
packets: Array<TermPacket>,
/**
 * The columns of the grid.
 */
skills: Array<TermSkill>, needs: Array<TermNeed>, classes: Array<string>, secure_from: number, practise_below: number, notes: Array<string>, };

/**
 * What the teacher has chosen.
 */
export type Terms = { mode: Mode, window: Opening, release: Release, };

export type Tier = "easy" | "medium" | "hard";

export type Trend = "rising" | "steady" | "falling";

export type Tried = { verdict: Verdict, share: string,
/**
 * As HTML.
 */
reason: string, };

/**
 * Marks an answer to a part of the draw that a seed gives, as grading would.
 */
export type TryAnswer = { problem: WhichProblem, seed: number, tier?: Tier, part: number, answer: string, };

/**
 * What a student has put in one box.
 */
export type Typed = { label: Label,
/**
 * How often its question had had new numbers.
 */
round: number, text: string,
/**
 * When, by the server's clock as the page knows it. The latest counts, whichever arrives last.
 */
stamp: number, };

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

export type Visit = {
/**
 * These two are as the page last learnt them.
 */
paper: string, view: string, changes: Array<Typed>,
/**
 * The answers of which it wants to know how they are read.
 */
read: Array<Label>, action: Action | null, };

export type Visited = { paper: string, phase: Phase,
/**
 * The key of the phrase that heads the page, unless its score does.
 */
notice: string | null, now: number, closesAt: number | null,
/**
 * Stands for the HTML.
 */
view: string,
/**
 * Unless the page has it.
 */
html: string | null,
/**
 * All that has arrived.
 */
answers: { [key in Label]: Arrived }, readings: { [key in Label]: Echo },
/**
 * The key of a phrase on why the action did nothing.
 */
remark: string | null, };

export type WhichProblem = { "id": string } | { "path": string } | { "draft": DraftText };

export type Who = { "enrolled": number } | { "visitor": { name: string, id: string, email: string, } };
