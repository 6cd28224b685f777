//! Lays out Word's pages: sections and footers, the head of a paper, a contest's cover and answer
//! sheet, and the key.

use super::Word;
use super::body::{Cell, Frame, TAB, in_style, paragraph, stop, tabs, text};
use crate::packet;
use crate::render::context::fields::{Key, Paper, Part};

/// The gap between two columns.
const GUTTER: u32 = 510;
const PLAIN: Frame = Frame::new("BodyText", 0);

fn parts(paper: &Paper) -> impl Iterator<Item = &Part> {
    paper.groups.iter().flat_map(|group| &group.questions).flat_map(|question| &question.parts)
}

impl Word<'_> {
    /// The page's width and height, and its side margins.
    fn page(&self) -> [u32; 3] {
        let page = &self.context.page;
        let margin = if page.columns > 1 || page.large_print { 964 } else { 1247 };
        if page.paper == packet::PaperSize::A4 { [11_906, 16_838, margin] } else { [12_240, 15_840, margin] }
    }

    /// Ends any section, and starts one under the latest footer. `start` is Word's name for where.
    fn start_section(&mut self, start: &str, columns: usize, is_first_page: bool) {
        self.body.flush();
        if !self.section.is_empty() {
            self.body.xml += &paragraph("Spacer", &self.section, "");
        }
        let [width, height, margin] = self.page();
        self.section = format!(
            concat!(
                r#"<w:sectPr><w:footerReference w:type="default" r:id="footer{}"/><w:type w:val="{}"/>"#,
                r#"<w:pgSz w:w="{}" w:h="{}"/><w:pgMar w:top="1077" w:right="{margin}" w:bottom="1304" "#,
                r#"w:left="{margin}" w:header="567" w:footer="510" w:gutter="0"/>{}<w:cols w:num="{}" w:space="{}"/></w:sectPr>"#
            ),
            self.footers.len(),
            start,
            width,
            height,
            if is_first_page { r#"<w:pgNumType w:start="1"/>"# } else { "" },
            columns,
            GUTTER,
            margin = margin
        );
        self.body.width = (width - 2 * margin + GUTTER) / columns as u32 - GUTTER;
    }

    /// Starts some pages that are numbered from 1, with a footer of their own.
    fn start_pages(&mut self, start: &str, left: &str, right: &str) {
        let [width, _, margin] = self.page();
        let number = r#"<w:fldSimple w:instr=" PAGE "><w:r><w:t>1</w:t></w:r></w:fldSimple>"#;
        let runs = [&text(left), TAB, &text(&format!("{right}\u{2003}Page ")), number].concat();
        self.footers.push(paragraph("Footer", &tabs([stop("right", width - 2 * margin, false)]), &runs));
        self.start_section(start, 1, true);
    }

    fn masthead(&mut self, title: &str, code: &str) {
        if !code.is_empty() {
            self.body.paragraph("Version", "", &text(&format!("Version {code}")));
        }
        self.body.paragraph("Title", "", &text(title));
    }

    fn name_line(&mut self, paper: &Paper) {
        let (width, step, name) = (self.body.width, self.body.step(), paper.students.first());
        let stops = [
            stop("left", width.saturating_sub(9 * step), name.is_none()),
            stop("left", width.saturating_sub(9 * step / 2), true),
            stop("right", width, true),
        ];
        let runs = [
            &text("Name "),
            &in_style("Strong", name.map_or("", |name| name)),
            TAB,
            &text("\u{2003}Date "),
            TAB,
            &text("\u{2003}Score "),
            TAB,
            &text(&format!(" / {}", paper.points)),
        ];
        self.body.paragraph("NameLine", &tabs(stops), &runs.concat());
    }

    /// Each paper starts a new sheet when printed on both sides.
    pub(super) fn worksheet(&mut self, paper: &Paper) {
        let context = self.context;
        self.start_pages(
            "oddPage",
            paper.students.first().unwrap_or(&context.title),
            &format!("Version {}", paper.code),
        );
        self.masthead(&context.title, &paper.code);
        self.name_line(paper);
        if context.contest.is_some() {
            self.cover(paper);
            self.start_section("nextPage", context.page.columns, false);
        } else {
            self.text(&context.instructions, Frame::new("Instructions", 0));
            self.start_columns();
        }
        paper.groups.iter().for_each(|group| self.group(group));
        if context.contest.is_some() {
            self.answer_sheet(paper);
        }
    }

    fn start_columns(&mut self) {
        if self.context.page.columns > 1 {
            self.start_section("continuous", self.context.page.columns, false);
        }
    }

    fn cover(&mut self, paper: &Paper) {
        let Some(contest) = &self.context.contest else { return };
        let minutes = contest.minutes.map(|minutes| format!(" in {minutes} minutes")).unwrap_or_default();
        self.body.paragraph(
            "Subtitle",
            "",
            &text(&(crate::base::diagnostic::counted(paper.parts, "question") + &minutes)),
        );
        self.body.paragraph(
            "BodyText",
            r#"<w:jc w:val="center"/>"#,
            &text("Do not turn this page until you are told to begin."),
        );
        if !contest.rules.is_empty() {
            self.body.paragraph("Heading1", "", &text("Rules"));
            self.text(&contest.rules, PLAIN);
        }
        self.body.paragraph("Heading1", "", &text("Scoring"));
        self.body.line(PLAIN, &text(&contest.scoring.join(" ")));
        self.text(&self.context.instructions, Frame::new("Instructions", 0));
    }

    fn answer_sheet(&mut self, paper: &Paper) {
        self.start_section("oddPage", 1, false);
        self.masthead("Answer sheet", &paper.code);
        self.name_line(paper);
        let (half, step) = (self.body.width / 2, self.body.step());
        let line = |part: &Part| {
            let bubbles =
                part.options.iter().map(|option| format!("○\u{a0}{}\u{2002} ", option.letter)).collect::<String>();
            let room =
                if bubbles.is_empty() { TAB.to_owned() + &text(&format!(" {}", part.unit)) } else { text(&bubbles) };
            let stops = tabs([stop("left", step * 3 / 2, false), stop("right", half.saturating_sub(step), true)]);
            Cell::new(paragraph("AnswerSheet", &stops, &[&in_style("Strong", &part.label), TAB, &room].concat()))
        };
        let parts: Vec<&Part> = parts(paper).filter(|part| !part.manual).collect();
        let height = parts.len().div_ceil(2);
        let rows = (0..height).map(|row| parts[row..].iter().step_by(height).map(|part| line(part)).collect());
        if height > 0 {
            self.body.table("LayoutTable", &[half; 2], rows.collect(), true);
        }
    }

    pub(super) fn solutions(&mut self, paper: &Paper) {
        let title = format!("{}: solutions", self.context.title);
        self.start_pages("nextPage", &title, &format!("Version {}", paper.code));
        self.masthead(&title, &paper.code);
        self.body.paragraph("NameLine", "", &text(&paper.students.join("; ")));
        self.start_columns();
        paper.groups.iter().for_each(|group| self.worked_group(group));
    }

    /// A table for each version. Its code is in the header, which Word repeats on each page.
    pub(super) fn key(&mut self) {
        let context = self.context;
        self.start_pages("nextPage", &context.title, "Answer key");
        self.masthead(&format!("{}: answer key", context.title), "");
        let columns = if context.page.large_print { 2 } else { 4 };
        let width = self.body.width / columns as u32;
        for paper in &context.papers {
            let names = text(&format!("\u{2003}{}", paper.students.join("; ")));
            let head =
                [&in_style("Strong", &paper.code), &names, TAB, &in_style("Note", &format!("{} in all", paper.points))];
            let properties = "<w:keepNext/>".to_owned() + &tabs([stop("right", self.body.width - 220, false)]);
            let head = Cell { span: columns, ..Cell::new(paragraph("TableText", &properties, &head.concat())) };
            let mut rows = vec![vec![head]];
            self.body.keep = paper.parts <= 25;
            for (part, key) in parts(paper).filter_map(|part| Some((part, part.key.as_ref()?))) {
                let span = (1 + key.width / 16).min(columns);
                let properties = r#"<w:vAlign w:val="center"/>"#.into();
                let cell =
                    Cell { span, properties, ..self.cell(width * span as u32, |word| word.key_entry(part, key)) };
                match rows.last_mut().filter(|row| row.iter().map(|cell| cell.span).sum::<usize>() + span <= columns) {
                    Some(row) => row.push(cell),
                    None => rows.push(vec![cell]),
                }
            }
            self.body.keep = false;
            self.body.table("KeyTable", &vec![width; columns], rows, true);
        }
    }

    fn key_entry(&mut self, part: &Part, key: &Key) {
        let frame = Frame::new("KeyEntry", self.body.step());
        let worth = if part.points == "1" { String::new() } else { format!(" [{}]", part.points) };
        self.body.begin(frame, &(in_style("Strong", &part.label) + TAB));
        if key.rubric.is_empty() {
            let note = if key.note.is_empty() { worth } else { format!(" {}{worth}", key.note) };
            self.body.line(frame, &(self.runs(&key.answer) + &in_style("Note", &note)));
        } else {
            self.body.begin(frame, &in_style("Note", &format!("[{}] ", part.points)));
            self.text(&key.rubric, Frame::new("QuestionText", frame.indent));
        }
    }
}
