//! Lays out Word's pages: sections and footers, the head of a paper, a contest's cover and answer
//! sheet, and the key.

use super::body::{Cell, Frame, TAB, in_style, inlines, paragraph, stop, styled, tabs, text};
use super::questions::unusual_worth;
use super::word::Word;
use crate::packet::PaperSize;
use crate::page::{Choice, Cover, Paper, Part, Points, ShownKey};
use crate::render::direction::{has_right_to_left, starts_at_right};

/// The gap between two columns.
const GUTTER: u32 = 510;
const PLAIN: Frame = Frame::new("BodyText", 0);

/// A name that is read from the right, with the mark that keeps what follows in its place. `look` is
/// the run's other properties.
fn turned_name(name: &str, look: &str) -> String {
    let direction = if starts_at_right(name) { "<w:rtl/>" } else { "" };
    styled(name, &format!("{look}{direction}")) + &text("\u{200e}")
}

fn strong_name(name: &str) -> String {
    if has_right_to_left(name) {
        // Word has a bold of its own for these scripts.
        turned_name(name, r#"<w:rStyle w:val="Strong"/><w:bCs/>"#)
    } else {
        in_style("Strong", name)
    }
}

/// Some names in their order, after some text.
fn name_list(before: &str, names: &[&str]) -> String {
    if !names.iter().any(|name| has_right_to_left(name)) {
        return text(&format!("{before}{}", names.join("; ")));
    }
    let runs: Vec<String> = names.iter().map(|name| turned_name(name, "")).collect();
    text(before) + &runs.join(&text("; "))
}

/// A part's bubbles or its line on an answer sheet, with its key if it has one.
fn answer_room(part: &Part) -> String {
    let key = part.key.as_ref();
    if part.choices.is_empty() {
        let answer = key.map(|key| inlines(&key.bare)).unwrap_or_default();
        return answer + TAB + &text(&format!(" {}", part.unit.unwrap_or_default()));
    }
    let right = key.and_then(|key| key.letter.as_ref());
    let bubble = |choice: &Choice| {
        let circle = if right == Some(&choice.letter) { '●' } else { '○' };
        format!("{circle}\u{a0}{}\u{2002} ", choice.letter)
    };
    text(&String::from_iter(part.choices.iter().map(bubble)))
}

impl Word<'_> {
    /// The page's width and height, and its side margins.
    fn page(&self) -> [u32; 3] {
        let page = self.booklet.page;
        let margin = if page.columns > 1 || page.large_print { 964 } else { 1247 };
        if page.paper == PaperSize::A4 { [11_906, 16_838, margin] } else { [12_240, 15_840, margin] }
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

    /// Starts some pages that are numbered from 1, with a footer of their own. `left` is runs.
    fn start_pages(&mut self, start: &str, left: &str, right: &str) {
        let [width, _, margin] = self.page();
        let number = r#"<w:fldSimple w:instr=" PAGE "><w:r><w:t>1</w:t></w:r></w:fldSimple>"#;
        let runs = [left, TAB, &text(&format!("{right}\u{2003}{} ", self.word("page"))), number].concat();
        self.footers.push(paragraph("Footer", &tabs([stop("right", width - 2 * margin, false)]), &runs));
        self.start_section(start, 1, true);
    }

    fn masthead(&mut self, title: &str, code: &str) {
        if !code.is_empty() {
            self.body.paragraph("Version", "", &text(&self.version(code)));
        }
        self.body.paragraph("Title", "", &text(title));
    }

    fn name_line(&mut self, name: Option<&str>, worth: &Points) {
        let width = self.body.width;
        let step = self.body.step();
        let stops = [
            stop("left", width.saturating_sub(9 * step), name.is_none()),
            stop("left", width.saturating_sub(9 * step / 2), true),
            stop("right", width, true),
        ];
        let runs = [
            &text(&format!("{} ", self.word("name"))),
            &strong_name(name.unwrap_or_default()),
            TAB,
            &text(&format!("\u{2003}{} ", self.word("date"))),
            TAB,
            &text(&format!("\u{2003}{} ", self.word("score"))),
            TAB,
            &text(&format!(" / {worth}")),
        ];
        self.body.paragraph("NameLine", &tabs(stops), &runs.concat());
    }

    /// Word's name for where a new sheet of paper starts.
    fn new_sheet(&self) -> &'static str {
        if self.booklet.page.is_single_sided() { "nextPage" } else { "oddPage" }
    }

    pub(super) fn worksheet(&mut self, paper: &Paper) {
        let booklet = self.booklet;
        self.language = paper.language;
        let whose = if paper.students.is_empty() { text(paper.title) } else { name_list("", paper.students) };
        self.start_pages(self.new_sheet(), &whose, &self.version(paper.code));
        self.masthead(paper.title, paper.code);
        self.name_line(paper.students.first().copied(), &paper.out_of);
        if let Some(cover) = &paper.cover {
            self.cover(cover, paper);
            if cover.has_answer_sheet {
                self.start_section("nextPage", booklet.page.columns, false);
            }
        } else {
            self.text(paper.instructions, Frame::new("Instructions", 0));
            self.start_columns();
        }
        for group in &paper.groups {
            if let Some(worth) = &group.own_sheet {
                self.own_sheet(paper, worth);
            }
            self.group(group);
        }
        if self.has_answer_sheet {
            self.answer_sheet(paper);
        }
    }

    fn start_columns(&mut self) {
        if self.booklet.page.columns > 1 {
            self.start_section("continuous", self.booklet.page.columns, false);
        }
    }

    fn cover(&mut self, cover: &Cover, paper: &Paper) {
        self.body.paragraph("Subtitle", "", &text(&cover.length));
        let wait = text(self.word("do_not_turn"));
        self.body.paragraph("BodyText", r#"<w:jc w:val="center"/>"#, &wait);
        if !cover.rules.is_empty() {
            self.body.paragraph("Heading1", "", &text(self.word("rules")));
            self.body.blocks(&cover.rules.0, PLAIN);
        }
        self.body.paragraph("Heading1", "", &text(self.word("scoring")));
        self.body.line(PLAIN, &text(&cover.scoring.join(" ")));
        self.text(paper.instructions, Frame::new("Instructions", 0));
    }

    /// The head of a section that is collected alone.
    fn own_sheet(&mut self, paper: &Paper, worth: &Points) {
        self.start_section(self.new_sheet(), 1, false);
        self.masthead(paper.title, paper.code);
        self.name_line(paper.students.first().copied(), worth);
        self.start_columns();
    }

    fn answer_sheet(&mut self, paper: &Paper) {
        self.start_section(self.new_sheet(), 1, false);
        self.masthead(self.word("answer_sheet"), paper.code);
        self.name_line(paper.students.first().copied(), &paper.out_of);
        self.answer_grid(paper);
    }

    /// The lines of an answer sheet. They hold the answers where the paper has its keys.
    fn answer_grid(&mut self, paper: &Paper) {
        let half = self.body.width / 2;
        let step = self.body.step();
        let line = |part: &Part| {
            let stops = tabs([stop("left", step * 3 / 2, false), stop("right", half.saturating_sub(step), true)]);
            let runs = [&in_style("Strong", &part.label), TAB, &answer_room(part)].concat();
            Cell::new(paragraph("AnswerSheet", &stops, &runs))
        };
        let parts: Vec<&Part> = paper.parts().filter(|part| !part.is_manual).collect();
        let height = parts.len().div_ceil(2);
        let rows = (0..height).map(|row| parts[row..].iter().step_by(height).map(|part| line(part)).collect());
        if height > 0 {
            self.body.table("LayoutTable", &[half; 2], rows.collect(), true);
        }
    }

    /// What has no place on the answer sheet comes after it.
    fn contest_key(&mut self, paper: &Paper) {
        self.start_pages("nextPage", &text(paper.title), &self.version(paper.code));
        self.masthead(self.word("answer_key_heading"), paper.code);
        let holder = if let [only] = paper.students { Some(*only) } else { None };
        self.name_line(holder, &paper.out_of);
        self.answer_grid(paper);
        for part in paper.parts() {
            if let Some(key) = part.key.as_ref().filter(|key| part.is_manual || !key.note.is_empty()) {
                self.key_entry(part, key);
            }
        }
        if paper.students.len() > 1 {
            self.body.line(PLAIN, &name_list("", paper.students));
        }
    }

    pub(super) fn solutions(&mut self, paper: &Paper) {
        let title = format!("{}: {}", paper.title, self.word("solutions"));
        self.start_pages("nextPage", &text(&title), &self.version(paper.code));
        self.masthead(&title, paper.code);
        self.body.paragraph("NameLine", "", &name_list("", paper.students));
        if !paper.note.is_empty() {
            self.body.paragraph("NameLine", "", &in_style("Note", paper.note));
        }
        self.start_columns();
        paper.groups.iter().for_each(|group| self.worked_group(group));
    }

    pub(super) fn key(&mut self) {
        let booklet = self.booklet;
        if booklet.is_sheet_key() {
            return booklet.papers().for_each(|paper| self.contest_key(&paper));
        }
        self.start_pages("nextPage", &text(booklet.title), self.word("answer_key_heading"));
        self.masthead(&format!("{}: {}", booklet.title, self.word("answer_key")), "");
        booklet.papers().for_each(|paper| self.key_table(&paper));
    }

    /// The version's code is in the table's header, which Word repeats on each page.
    fn key_table(&mut self, paper: &Paper) {
        let columns = if self.booklet.page.large_print { 2 } else { 4 };
        let width = self.body.width / columns as u32;
        let total = in_style("Note", &format!("{} {}", paper.out_of, self.word("in_all")));
        let head = [&in_style("Strong", paper.code), &name_list("\u{2003}", paper.students), TAB, &total].concat();
        let properties = "<w:keepNext/>".to_owned() + &tabs([stop("right", self.body.width - 220, false)]);
        let mut rows = vec![vec![Cell { span: columns, ..Cell::new(paragraph("TableText", &properties, &head)) }]];
        self.body.keep = paper.parts().count() <= 25;
        let questions = paper.groups.iter().flat_map(|group| &group.questions);
        for (question, part) in questions.flat_map(|question| question.parts.iter().map(move |part| (question, part))) {
            let Some(key) = &part.key else { continue };
            let graph = if part.is_manual { question.graph() } else { None };
            let span = if graph.is_some() { 2 } else { (1 + key.width() / 16).min(columns) };
            let properties = r#"<w:vAlign w:val="center"/>"#.into();
            let write = |word: &mut Self| {
                word.key_entry(part, key);
                if let Some(graph) = graph {
                    let run = word.body.figure(graph.figure, word.body.width);
                    word.body.paragraph("Figure", "", &run);
                }
            };
            let cell = Cell { span, properties, ..self.cell(width * span as u32, write) };
            match rows.last_mut().filter(|row| row.iter().map(|cell| cell.span).sum::<usize>() + span <= columns) {
                Some(row) => row.push(cell),
                None => rows.push(vec![cell]),
            }
        }
        self.body.keep = false;
        self.body.table("KeyTable", &vec![width; columns], rows, true);
    }

    fn key_entry(&mut self, part: &Part, key: &ShownKey) {
        let frame = Frame::new("KeyEntry", self.body.step());
        self.body.begin(frame, &(in_style("Strong", &part.label) + TAB));
        if key.rubric.is_some() {
            self.body.begin(frame, &in_style("Note", &format!("[{}] ", part.points)));
            return self.text(key.rubric, Frame::new("QuestionText", frame.indent));
        }
        let worth = unusual_worth(part);
        let note = if key.note.is_empty() { worth } else { format!(" {}{worth}", key.note) };
        self.body.line(frame, &(inlines(&key.lettered()) + &in_style("Note", &note)));
    }
}
