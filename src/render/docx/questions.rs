//! Lays out questions in Word, to be answered or with their solutions.
//!
//! A question's number is text and no list, because it must go on matching the key whatever the
//! teacher then deletes.

use super::body::{Frame, Lead, TAB, in_style, inlines, stop, tabs, text};
use super::word::Word;
use crate::page::{Choice, Group, Part, Question, Text};

/// Millimetres as twips.
fn twips(millimetres: u32) -> u32 {
    millimetres * 567 / 10
}

/// A text that is a single line.
fn line_runs(line: Option<Text>) -> String {
    inlines(line.and_then(|line| line.document.as_line()).unwrap_or_default())
}

/// What follows an answer's blank.
fn unit_runs(part: &Part) -> String {
    part.unit.filter(|unit| !unit.is_empty()).map(|unit| text(&format!(" {unit}"))).unwrap_or_default()
}

/// A part's points, where a single one goes without saying.
pub(super) fn unusual_worth(part: &Part) -> String {
    if part.points.is_one() { String::new() } else { format!(" [{}]", part.points) }
}

impl Word<'_> {
    fn frames(&self) -> [Frame; 2] {
        [Frame::new("QuestionText", self.body.step()), Frame::new("PartText", 2 * self.body.step())]
    }

    fn heading(&mut self, group: &Group) {
        if let Some(heading) = group.heading {
            self.body.paragraph("Heading1", "", &text(heading));
        }
    }

    pub(super) fn group(&mut self, group: &Group) {
        if group.new_page && group.own_sheet.is_none() {
            self.body.paragraph("Spacer", "<w:pageBreakBefore/>", "");
        }
        self.heading(group);
        self.text(group.instructions, Frame::new("Instructions", 0));
        self.text(group.instruction, Frame::new("Direction", 0));
        if group.columns == 1 {
            return group.questions.iter().for_each(|question| self.question(question, !question.is_tall));
        }
        let width = self.body.width / group.columns as u32;
        let mut cell = |question| self.cell(width.saturating_sub(200), |word| word.question(question, false));
        let rows = group.questions.chunks(group.columns).map(|row| row.iter().map(&mut cell).collect()).collect();
        let stay_whole = !group.questions.iter().any(|question| question.is_tall);
        self.body.table("LayoutTable", &vec![width; group.columns], rows, stay_whole);
    }

    /// The number, the title, the statement and the figure.
    fn opening(&mut self, question: &Question) {
        let [frame, _] = self.frames();
        self.body.begin(Frame::new("Question", 0), &(in_style("Strong", &format!("{}.", question.number)) + TAB));
        if let Some(title) = question.title {
            self.body.begin(frame, &(in_style("Strong", &format!("{title}.")) + &text(" ")));
        }
        self.text(question.statement, frame);
        if let Some(illustration) = question.solved.or(question.illustration) {
            let run = self.body.figure(illustration.figure, self.body.width.saturating_sub(frame.indent).max(400));
            self.body.paragraph("Figure", "", &run);
        }
    }

    /// The setting, the letter, what is asked and any options. Returns where the part's text stands.
    fn asking(&mut self, part: &Part) -> Frame {
        let [outer, inner] = self.frames();
        self.text(part.setting, outer);
        let frame = if part.label.letters().is_empty() { outer } else { inner };
        if !part.label.letters().is_empty() {
            let letter = text(&format!("({})", part.label.letters())) + TAB;
            // A number with nothing after it shares the line of the first letter.
            match self.body.lead.as_mut().filter(|lead| lead.runs.ends_with(TAB)) {
                Some(lead) => {
                    let indent = format!(r#"<w:ind w:left="{0}" w:hanging="{0}"/>"#, inner.indent);
                    lead.properties = tabs([stop("left", outer.indent, false)]) + &indent;
                }
                None => self.body.flush(),
            }
            self.body.begin(Frame::new("Part", 0), &letter);
        }
        self.text(part.ask, frame);
        self.body.flush();
        self.headed("hint", '.', part.hint, frame);
        self.choices(part, frame);
        frame
    }

    fn choices(&mut self, part: &Part, frame: Frame) {
        let across = part.across.max(1);
        let each = self.body.width.saturating_sub(frame.indent) / across as u32;
        let stops = (1..across as u32).map(|column| stop("left", frame.indent + column * each, false));
        let stops = if across > 1 { tabs(stops) } else { String::new() };
        let properties = format!(r#"{stops}<w:ind w:left="{}"/>"#, frame.indent);
        let runs =
            |choice: &Choice| in_style("Strong", &format!("({})\u{2002}", choice.letter)) + &inlines(&choice.content);
        for row in part.choices.chunks(across) {
            self.body.paragraph("Options", &properties, &row.iter().map(runs).collect::<Vec<_>>().join(TAB));
        }
    }

    fn question(&mut self, question: &Question, stays_whole: bool) {
        if question.is_brief
            && let Some(only) = question.only_part()
        {
            return self.drill(question, only);
        }
        self.body.keep = stays_whole || question.illustration.is_some();
        self.opening(question);
        self.body.keep = stays_whole;
        for (index, part) in question.parts.iter().enumerate() {
            self.asking(part);
            self.body.keep &= index + 1 < question.parts.len();
            self.answer_line(part);
        }
    }

    /// A question with its blank on the same line.
    fn drill(&mut self, question: &Question, part: &Part) {
        let worth = in_style("Note", &unusual_worth(part));
        let number = in_style("Strong", &format!("{}.", question.number));
        let asked = line_runs(question.statement) + &line_runs(part.ask);
        let stops = tabs([stop("left", self.body.step(), false), stop("right", self.body.width, !part.has_blank)]);
        self.body.lead = Some(Lead {
            style: "Question",
            properties: format!(r#"{stops}<w:spacing w:after="{}"/>"#, 60 + twips(part.space)),
            runs: [
                &number,
                TAB,
                &asked,
                &text(" "),
                TAB,
                &if part.has_blank { String::new() } else { unit_runs(part) },
                &worth,
            ]
            .concat(),
        });
        self.body.line(Frame::new("Question", 0), "");
    }

    /// The working space is a line of its own, since Word drops space at the top of a page.
    fn answer_line(&mut self, part: &Part) {
        if part.space > 0 {
            let height = format!(r#"<w:spacing w:line="{}" w:lineRule="atLeast"/>"#, twips(part.space));
            let keep = std::mem::replace(&mut self.body.keep, true);
            self.body.paragraph("WorkingSpace", &height, "");
            self.body.keep = keep;
        }
        let width = self.body.width;
        let step = self.body.step();
        let worth = in_style("Note", &format!("\u{2002}[{}]", part.points));
        if part.is_manual {
            return self.body.paragraph("AnswerLine", r#"<w:jc w:val="right"/>"#, &worth);
        } else if self.has_answer_sheet || part.has_blank {
            return self.body.paragraph("Spacer", "", "");
        }
        let blank = match part {
            _ if part.is_long => width * 2 / 3,
            _ if part.choices.is_empty() => {
                5 * step + step / 4 * part.unit.unwrap_or_default().chars().count().min(40) as u32
            }
            _ => 3 * step,
        };
        let stops = [stop("right", width.saturating_sub(blank).max(step), false), stop("right", width, true)];
        let runs = [TAB, &in_style("Note", &format!("{}\u{a0}", part.label)), TAB, &unit_runs(part), &worth].concat();
        self.body.paragraph("AnswerLine", &tabs(stops), &runs);
    }

    pub(super) fn worked_group(&mut self, group: &Group) {
        self.heading(group);
        self.text(group.instruction, Frame::new("Direction", 0));
        for question in &group.questions {
            self.body.keep = true;
            self.opening(question);
            let has_letters = question.parts.iter().any(|part| !part.label.letters().is_empty());
            if has_letters {
                self.reasoning(question);
            }
            for part in &question.parts {
                self.body.keep = true;
                let frame = self.asking(part);
                self.body.keep = false;
                if !has_letters {
                    self.reasoning(question);
                }
                let goes_on = !has_letters && question.solution.is_some();
                self.worked_part(part, frame, goes_on);
            }
        }
    }

    fn reasoning(&mut self, question: &Question) {
        let [frame, _] = self.frames();
        self.body.keep = false;
        if question.insight.is_some() {
            self.body.flush();
        }
        self.headed("key_idea", '.', question.insight, Frame::new("KeyIdea", frame.indent));
        self.headed("solution", '.', question.solution, frame);
    }

    /// `goes_on` if the question's own solution stands just above.
    fn worked_part(&mut self, part: &Part, frame: Frame, goes_on: bool) {
        let Some(key) = &part.key else { return };
        if goes_on {
            self.text(key.solution, frame);
        } else {
            self.headed("solution", '.', key.solution, frame);
        }
        self.headed("points_heading", ':', key.rubric, frame);
        if !part.is_manual {
            let note =
                if key.note.is_empty() { String::new() } else { in_style("Note", &format!("\u{2003}{}", key.note)) };
            let head = format!("{}:", self.word("answer"));
            self.body.line(frame, &[in_style("Strong", &head), text(" "), inlines(&key.lettered()), note].concat());
        }
    }
}
