//! What the layout templates are given. Every piece of text arrives written in the template's
//! format, so a template never has to escape anything.

mod contest;
pub mod fields;
mod quiz;

pub use fields::Context;
use fields::{Choice, Group, Key, Mark, Page, Paper, Part, Question};

use super::jobs::{self, Layout};
use super::writer::Writer;
use crate::answer::{Verdict, letter};
use crate::base::diagnostic::{Place, Result, shortened};
use crate::expr::Value;
use crate::figure::{Content, width};
use crate::grade::Marked;
use crate::number::Rational;
use crate::packet::{Packet, Printed, Version};
use crate::text::{Block, Document, Inline, Template};

pub struct Pages<'a> {
    pub packet: &'a Packet,
    pub writer: &'a Writer,
    pub layout: Layout,
}

/// An option stands alone, so its fractions need not be squeezed into a line of text.
fn full_size(inlines: Vec<Inline>) -> Vec<Inline> {
    let enlarged = |inline| match &inline {
        Inline::Maths(latex) if has_fraction(&inline) => Inline::Maths(format!("\\displaystyle {latex}")),
        _ => inline,
    };
    inlines.into_iter().map(enlarged).collect()
}

fn has_fraction(inline: &Inline) -> bool {
    matches!(inline, Inline::Maths(latex) if latex.contains("\\frac") || latex.contains("\\dfrac"))
}

impl Pages<'_> {
    /// For worksheets, no answer is in it, so no template can print one.
    pub fn context(&self, papers: &[jobs::Paper]) -> Result<Context> {
        let (sheet, page) = (&self.packet.sheet, &self.packet.sheet.page);
        Ok(Context {
            title: self.writer.text(&sheet.title),
            instructions: self.writer.document(&sheet.instructions, &sheet.source.line(1)),
            page: Page { paper: page.paper, columns: page.columns, large_print: page.large_print },
            contest: sheet.contest.as_ref().map(|contest| self.contest(contest)),
            papers: papers.iter().map(|paper| self.paper(paper)).collect::<Result<_>>()?,
            resources: self.writer.resources(),
        })
    }

    fn total<'a>(&self, parts: impl Iterator<Item = &'a Rational>) -> String {
        self.packet
            .sheet
            .conventions
            .decimal
            .text(&super::points(&parts.fold(Rational::ZERO, |sum, points| &sum + points)))
    }

    /// About how many characters fit on a line.
    fn line(&self) -> usize {
        let page = &self.packet.sheet.page;
        match (page.large_print, page.columns > 1) {
            (false, false) => 88,
            (false, true) => 44,
            (true, false) => 58,
            (true, true) => 26,
        }
    }

    /// A problem's text. The key prints none, so it is spared the work.
    fn text(&self, document: &Document, template: &Option<Template>) -> String {
        let template = template.as_ref().filter(|_| self.layout != Layout::Key);
        template.map(|template| self.writer.document(document, template.place())).unwrap_or_default()
    }

    fn paper(&self, jobs::Paper { names, version, result }: &jobs::Paper) -> Result<Paper> {
        let sheet = &self.packet.sheet;
        let positions: Vec<usize> = (0..version.order.len()).collect();
        let kind = |position: &usize| {
            let index = version.order[*position];
            (sheet.questions[index].section, &version.instances[&index].wording.instruction)
        };
        let quiz = result.filter(|(grades, scored)| grades.is_quiz(scored.version));
        let mut groups = match quiz {
            Some((grades, scored)) => self.drawn_groups(&Vec::from_iter(grades.marks_of(scored))),
            None => positions.chunk_by(|a, b| kind(a) == kind(b)).map(|run| self.group(version, run)).collect(),
        }?;
        for part in groups.iter_mut().flat_map(|group| &mut group.questions).flat_map(|question| &mut question.parts) {
            let marked = result.and_then(|(grades, scored)| {
                grades.marks_of(scored).find(|marked| marked.slot.label.as_str() == part.label)
            });
            part.mark = marked.map(|marked| self.mark(marked));
        }
        let worths = version
            .printed(sheet)
            .map(|printed| &printed.asked.points)
            .chain(sheet.contest.iter().map(|contest| &contest.start));
        Ok(Paper {
            students: names.iter().map(|name| self.writer.text(name)).collect(),
            code: self.writer.text(quiz.map_or(&version.code, |(grades, scored)| grades.code(scored.version))),
            points: result.map_or_else(|| self.total(worths), |(_, scored)| self.total([&scored.out_of].into_iter())),
            score: result.map(|(_, scored)| self.total(scored.score.iter())).unwrap_or_default(),
            parts: version.printed(sheet).count(),
            groups,
        })
    }

    fn mark(&self, marked: &Marked) -> Mark {
        let outcome = match marked.mark.verdict {
            _ if marked.dropped => "Not counted",
            Verdict::Correct => "Correct",
            Verdict::Blank => "No answer",
            Verdict::Form => "Not in the form asked for",
            Verdict::Review => "Not marked yet",
            Verdict::Wrong if marked.points() > Rational::ZERO => "Partly right",
            Verdict::Wrong => "Not right",
        };
        // A student's text could be one endless word.
        let given: Vec<char> = shortened(&marked.given, 300).chars().filter(|_| !marked.on_paper).collect();
        let breakable = |word: &[char]| word.chunks(40).map(String::from_iter).collect::<Vec<_>>().join("\u{200b}");
        let mut reason = marked.mark.reason.document();
        if let Some(Block::Paragraph(line)) = reason.0.first_mut()
            && let Some(Inline::Text(words)) = line.first_mut()
        {
            *words = words.chars().take(1).flat_map(char::to_uppercase).chain(words.chars().skip(1)).collect();
        }
        Mark {
            given: self.writer.text(&given.split(|c| c.is_whitespace()).map(breakable).collect::<Vec<_>>().join(" ")),
            verdict: marked.mark.verdict.name(),
            outcome,
            points: self.total([&marked.points()].into_iter()),
            reason: self.writer.document(&reason, &self.packet.sheet.source.line(1)),
        }
    }

    /// The width of a question that is one line to answer on that line.
    fn drill_width(&self, version: &Version, position: usize) -> Option<usize> {
        let [only] = &version.parts(&self.packet.sheet, position).collect::<Vec<_>>()[..] else { return None };
        let (wording, own) = (&only.instance.wording, &only.instance.wording.parts[only.asked.part]);
        let hinted = self.packet.sheet.page.hints && !own.hint.is_empty();
        let is_bare = own.setting.is_empty()
            && wording.figure.is_none()
            && only.options.is_none()
            && !hinted
            && only.instance.keys[only.asked.part].expected.kind != crate::answer::Type::Manual;
        let line = if own.ask.is_empty() {
            &wording.statement
        } else {
            Some(&own.ask).filter(|_| wording.statement.is_empty())?
        };
        let is_one_line =
            |line: &&[Inline]| !line.iter().any(|inline| matches!(inline, Inline::Display(_) | Inline::Break));
        line.as_line().filter(|line| is_bare && is_one_line(line)).map(width)
    }

    fn group(&self, version: &Version, positions: &[usize]) -> Result<Group> {
        let sheet = &self.packet.sheet;
        let question = |position: usize| &sheet.questions[version.order[position]];
        let (first, wording) = (question(positions[0]), &version.instances[&version.order[positions[0]]].wording);
        let section = &sheet.sections[first.section];
        let starts = positions[0] == 0 || question(positions[0] - 1).section != first.section;
        let is_drill = section.columns.is_some_and(|columns| columns > 1)
            || (positions.len() >= 3 && !wording.instruction.is_empty());
        let widths: Vec<Option<usize>> =
            positions.iter().map(|position| is_drill.then(|| self.drill_width(version, *position))?).collect();
        // Beside its question, a drill's item needs room for its number and its answer.
        let fitting = widths.iter().map(|width| width.map_or(1, |width| self.line() / (width + 17))).min().unwrap_or(1);
        // A narrow line takes half of the columns that the section asks for.
        let narrowing = if sheet.page.large_print || sheet.page.columns > 1 { 2 } else { 1 };
        let columns = section.columns.map_or(fitting.clamp(1, 3), |columns| columns.div_ceil(narrowing));
        let brief = |width: &Option<usize>| width.is_some_and(|width| width < self.line());
        let own_columns = if self.layout == Layout::Worksheets { columns } else { 1 };
        self.writer.room.set((self.line() / own_columns).saturating_sub(4 * own_columns.min(2) - 4).max(4));
        let questions = positions
            .iter()
            .zip(&widths)
            .map(|(position, width)| self.question(version, *position, brief(width), own_columns));
        let mut questions = questions.collect::<Result<Vec<_>>>()?;
        questions.chunks_mut(columns).for_each(|row| row[0].tall = row.iter().any(|question| question.tall));
        Ok(Group {
            heading: if starts { self.writer.text(&section.heading) } else { String::new() },
            instructions: if starts {
                self.writer.document(&section.instructions, &first.place)
            } else {
                String::new()
            },
            instruction: self.text(&wording.instruction, &first.selection.problem.instruction),
            new_page: starts && section.new_page,
            columns,
            questions,
        })
    }

    /// A generous guess at how many lines a question takes. A page has about half as many lines as
    /// a line has characters.
    fn lines(&self, version: &Version, position: usize) -> usize {
        let lines = |text: &Document| {
            let plain = text.plain();
            plain.lines().map(|line| 1 + line.len() / self.writer.room.get()).sum::<usize>()
                + plain.matches("\\\\").count()
        };
        let wording = &version.instances[&version.order[position]].wording;
        let figure = wording.figure.as_ref().map_or(0, |figure| match &figure.content {
            Content::Drawing(drawing) => drawing.size.1 as usize / 13,
            Content::Picture(..) => 40,
        });
        let part = |printed: Printed| {
            let (own, options) =
                (&wording.parts[printed.asked.part], printed.options.map_or(0, |options| options.keys.len()));
            lines(&own.setting) + lines(&own.ask) + lines(&own.hint) + options + 2 + printed.asked.space as usize / 5
        };
        lines(&wording.statement) + figure + version.parts(&self.packet.sheet, position).map(part).sum::<usize>()
    }

    fn question(&self, version: &Version, position: usize, brief: bool, columns: usize) -> Result<Question> {
        let (sheet, index) = (&self.packet.sheet, version.order[position]);
        let (question, wording) = (&sheet.questions[index], &version.instances[&index].wording);
        let (problem, worked) = (&question.selection.problem, self.layout.is_worked());
        let figure = wording.figure.as_ref().zip(problem.figure.as_ref()).filter(|_| self.layout != Layout::Key);
        let before = std::iter::once(None).chain(question.parts.iter().map(|asked| Some(asked.part)));
        let is_titled = problem.title != problem.id
            && !brief
            && wording.instruction.is_empty()
            && (sheet.contest.is_none() || self.layout != Layout::Worksheets);
        let mut printed = Question {
            number: position + 1,
            title: if is_titled { self.writer.text(&problem.title) } else { String::new() },
            statement: self.text(&wording.statement, &problem.statement),
            figure: figure.map_or(Ok(String::new()), |(figure, plan)| self.writer.figure(figure, plan.place()))?,
            points: self.total(question.parts.iter().map(|asked| &asked.points)),
            brief,
            tall: self.layout != Layout::Key && self.lines(version, position) > self.line() * sheet.page.columns / 3,
            parts: version
                .parts(sheet, position)
                .zip(before)
                .map(|(printed, before)| self.part(printed, before, columns))
                .collect(),
            insight: worked.then(|| self.text(&wording.insight, &problem.insight)),
            solution: worked.then(|| self.text(&wording.solution, &problem.solution)),
        };
        // A figure follows the words that introduce it.
        if let [only] = &mut printed.parts[..]
            && figure.is_some()
            && printed.statement.is_empty()
            && only.setting.is_empty()
        {
            printed.statement = std::mem::take(&mut only.ask);
        }
        Ok(printed)
    }

    fn part(&self, printed: Printed, before: Option<usize>, columns: usize) -> Part {
        let Printed { label, question, asked, instance, options } = printed;
        let part = &self.packet.sheet.questions[question].selection.problem.parts[asked.part];
        let (key, wording) = (&instance.keys[asked.part], &instance.wording.parts[asked.part]);
        let place: &Place = &part.answer.place;
        let shown: Vec<Vec<Inline>> =
            options.iter().flat_map(|options| &options.keys).map(|option| full_size(option.printed())).collect();
        let fitting = self.line() / columns / (shown.iter().map(|option| width(option)).max().unwrap_or(0) + 8);
        let choice = |(index, option): (usize, &Vec<Inline>)| Choice {
            letter: letter(index),
            text: self.writer.inlines(option, place),
        };
        let keyed = || {
            let lettered = options
                .and_then(|options| options.right)
                .map(|right| Inline::Strong(vec![Inline::Text(format!("({})", letter(right)))]));
            let answer: Vec<Inline> = lettered
                .into_iter()
                .flat_map(|letter| [letter, Inline::Text(" ".into())])
                .chain(key.printed())
                .collect();
            let note = if options.is_some() { String::new() } else { key.note(part) };
            Key {
                width: width(&answer) + note.len() + 100 * usize::from(key.rubric.is_some()),
                rubric: key.rubric.as_ref().map(|rubric| self.writer.document(rubric, place)).unwrap_or_default(),
                answer: self.writer.inlines(&answer, place),
                note: self.writer.text(&note),
                solution: self.text(&wording.solution, &part.solution),
            }
        };
        let hinted = self.packet.sheet.page.hints || matches!(self.layout, Layout::Solutions | Layout::Feedback(_));
        Part {
            label: label.to_string(),
            letter: asked.letter().into(),
            setting: instance
                .wording
                .setting(asked.part, before)
                .map(|setting| self.text(setting, &part.setting))
                .unwrap_or_default(),
            ask: self.text(&wording.ask, &part.ask),
            hint: if hinted { self.text(&wording.hint, &part.hint) } else { String::new() },
            options: shown.iter().enumerate().filter(|_| self.layout != Layout::Key).map(choice).collect(),
            fractions: shown.iter().flatten().any(has_fraction),
            // Rows are made as even as they can be: five options go as 5, as 3 and 2, and so on.
            across: shown.len().div_ceil(shown.len().div_ceil(fitting.max(1)).max(1)),
            unit: if options.is_some() {
                String::new()
            } else {
                self.writer.text(part.unit.as_deref().unwrap_or_default())
            },
            points: self.total([&asked.points].into_iter()),
            space: asked.space,
            long: options.is_none()
                && (key.formula.is_some()
                    || !matches!(key.value, Value::Number(_) | Value::Bool(_) | Value::Text(_) | Value::Person(_))),
            manual: part.is_manual(),
            mark: None,
            key: (self.layout == Layout::Key || self.layout.is_worked()).then(keyed),
        }
    }
}
