//! Turns the page tree into what the layout templates are given. Every piece of text arrives written
//! in the template's format, so a template never has to escape anything.

mod blanks;
mod fields;

use fields::{
    ChoiceFields, ContestFields, Context, FieldFields, GivenPaper, GroupFields, KeyFields, MarkFields, OwnPageFields,
    PageFields, PaperFields, PartFields, PlacedMarkFields, QuestionFields, Words,
};

use indexmap::{IndexMap, IndexSet};

use super::markup::{Markup, Syntax};
use crate::base::diagnostic::{Place, Result};
use crate::language::Language;
use crate::packet::{FieldShape, Scan};
use crate::page::{
    Booklet, Cover, Group, Illustration, Kind, OwnPage, Paper, Part, Points, Question, ShownKey, ShownMark, Text,
};
use crate::text::{Inline, blank};

pub fn context(booklet: &Booklet, markup: &mut Markup, packs_papers: bool) -> Result<Context> {
    let mut filler = Filler { booklet, markup, language: booklet.language };
    let languages = booklet.languages();
    let page = booklet.page;
    Ok(Context {
        title: filler.markup.plain(booklet.title),
        instructions: filler.text(booklet.instructions()),
        language: booklet.language.code(),
        words: filler.words(booklet.language),
        languages: languages.iter().map(|language| (language.code(), filler.words(*language))).collect(),
        script_words: script_words(&languages),
        page: PageFields {
            paper: page.paper,
            columns: page.columns,
            large_print: page.large_print,
            scan: booklet.scan.is_some(),
            answer_sheet: booklet.scan == Some(Scan::AnswerSheet),
            single_sided: page.is_single_sided() || booklet.kind == Kind::Filled,
            two_up: page.two_up && booklet.kind.is_a_paper() && filler.markup.syntax == Syntax::Typst,
            spread: page.spread,
            drill: page.is_drill,
            filled: booklet.kind == Kind::Filled,
        },
        contest: booklet.cover().map(|cover| filler.contest(&cover)),
        papers: booklet.papers().map(|paper| Ok(given(filler.paper(&paper)?, packs_papers))).collect::<Result<_>>()?,
        resources: filler.markup.resources(),
    })
}

fn given(paper: PaperFields, is_packed: bool) -> GivenPaper {
    if is_packed {
        GivenPaper::Packed(serde_json::to_string(&paper).unwrap_or_default().into())
    } else {
        GivenPaper::Whole(paper.into())
    }
}

fn script_words(languages: &IndexSet<Language>) -> String {
    let keys =
        ["answers_kept", "answers_not_kept", "type_name_first", "saved_as", "changed_since_saved", "choose_paper"];
    let words = |language: &Language| (language.code(), IndexMap::from(keys.map(|key| (key, language.word(key)))));
    let json = serde_json::to_string(&languages.iter().map(words).collect::<IndexMap<_, _>>()).unwrap_or_default();
    json.replace('\\', "\\\\").replace('"', "\\\"")
}

fn field(part: &Part) -> Option<FieldFields> {
    let (shape, count) = match part.field? {
        FieldShape::Bubbles(count) => ("bubbles", count),
        FieldShape::Boxes(count) => ("boxes", count),
        FieldShape::Fraction(count) => ("fraction", count),
        FieldShape::Area => ("area", 1),
    };
    Some(FieldFields { shape, count })
}

struct Filler<'a> {
    booklet: &'a Booklet<'a>,
    markup: &'a mut Markup,
    /// That of the paper that is being filled in.
    language: Language,
}

impl Filler<'_> {
    fn words(&self, language: Language) -> Words {
        let mut words: Words = language.words().map(|(key, word)| (key, self.markup.plain(word))).collect();
        words.insert("name", self.markup.plain(language.word(self.booklet.word_key("name"))));
        words
    }

    fn figure(&mut self, illustration: Option<Illustration>) -> Result<String> {
        illustration.map_or(Ok(String::new()), |illustration| self.markup.figure(illustration))
    }

    /// What a part asks, with some maths in its blank.
    fn ask(&mut self, part: &Part, filling: Option<String>) -> String {
        match (part.ask, filling) {
            (Some(ask), Some(filling)) if part.shows_blank() => {
                self.wording(Some(Text { document: &blank::filled(ask.document, &filling), ..ask }))
            }
            _ => self.wording(part.ask),
        }
    }

    fn ask_with_input(&mut self, part: &Part) -> String {
        if !part.has_blank || self.markup.syntax != Syntax::Html || self.booklet.kind != Kind::Worksheets {
            return String::new();
        }
        let spoken = format!("{} {}", self.language.word("answer_to"), part.label);
        blanks::with_input(&self.ask(part, Some(blanks::placeholder())), &part.label, &spoken)
    }

    fn text(&mut self, text: Option<Text>) -> String {
        text.map(|text| self.markup.document(text.document, text.place)).unwrap_or_default()
    }

    /// The key prints no question, so it is spared the work of writing them.
    fn asks_questions(&self) -> bool {
        self.booklet.kind != Kind::Key
    }

    fn wording(&mut self, text: Option<Text>) -> String {
        if self.asks_questions() { self.text(text) } else { String::new() }
    }

    /// A field that only a booklet with solutions has.
    fn working(&mut self, text: Option<Text>) -> Option<String> {
        if self.booklet.kind.has_solutions() { Some(self.text(text)) } else { None }
    }

    fn name(&self, name: &str) -> String {
        // A worksheet that is filled in on a screen sends its name back, which must match the roster's.
        let is_sent_back = self.booklet.kind == Kind::Worksheets && self.markup.syntax != Syntax::Typst;
        if is_sent_back { self.markup.plain(name) } else { self.markup.apart(name) }
    }

    fn contest(&mut self, cover: &Cover) -> ContestFields {
        ContestFields {
            minutes: cover.minutes,
            length: self.markup.plain(&cover.length),
            rules: self.markup.document(cover.rules, &self.booklet.place),
            scoring: cover.scoring.iter().map(|sentence| self.markup.plain(sentence)).collect(),
            answer_sheet: cover.has_answer_sheet,
        }
    }

    fn paper(&mut self, paper: &Paper) -> Result<PaperFields> {
        self.language = paper.language;
        Ok(PaperFields {
            language: paper.language.code(),
            title: self.markup.plain(paper.title),
            instructions: self.text(paper.instructions),
            contest: paper.cover.as_ref().map(|cover| self.contest(cover)),
            students: paper.students.iter().map(|name| self.name(name)).collect(),
            code: self.markup.plain(paper.code),
            note: self.markup.plain(paper.note),
            points: paper.out_of.to_string(),
            score: paper.score.as_ref().map(Points::to_string).unwrap_or_default(),
            parts: paper.parts().count(),
            shapes: Vec::from_iter(paper.parts().filter_map(field).map(|field| field.shape).collect::<IndexSet<_>>()),
            groups: paper.groups.iter().map(|group| self.group(group)).collect::<Result<_>>()?,
            own_pages: paper.own_pages.iter().map(|page| self.own_page(page)).collect(),
        })
    }

    fn own_page(&mut self, page: &OwnPage) -> OwnPageFields {
        let marks = page.marks.iter().map(|placed| PlacedMarkFields {
            place: placed.place,
            worth: placed.worth.to_string(),
            mark: self.mark(&placed.mark),
        });
        OwnPageFields { marks: marks.collect(), picture: self.markup.scan(page.jpeg), paper: page.paper }
    }

    fn group(&mut self, group: &Group) -> Result<GroupFields> {
        self.markup.room = group.room;
        Ok(GroupFields {
            questions: group.questions.iter().map(|question| self.question(question)).collect::<Result<_>>()?,
            heading: self.markup.plain(group.heading.unwrap_or_default()),
            instructions: self.text(group.instructions),
            instruction: self.wording(group.instruction),
            new_page: group.new_page,
            own_sheet: group.own_sheet.as_ref().map(Points::to_string).unwrap_or_default(),
            columns: group.columns,
            spare: group.spare,
        })
    }

    fn question(&mut self, question: &Question) -> Result<QuestionFields> {
        Ok(QuestionFields {
            number: question.number,
            title: self.markup.plain(question.title.unwrap_or_default()),
            statement: self.wording(question.statement),
            figure: self.figure(if self.asks_questions() {
                question.solved.or(question.illustration)
            } else {
                question.graph()
            })?,
            unsolved_figure: match self.booklet.kind {
                Kind::Projector if question.solved.is_some() => self.figure(question.illustration)?,
                _ => String::new(),
            },
            drill: question.is_drill,
            points: question.points.to_string(),
            brief: question.is_brief,
            tall: question.is_tall,
            parts: question.parts.iter().map(|part| self.part(part)).collect(),
            insight: self.working(question.insight),
            solution: self.working(question.solution),
        })
    }

    fn part(&mut self, part: &Part) -> PartFields {
        PartFields {
            label: part.label.to_string(),
            letter: part.label.letters().into(),
            setting: self.wording(part.setting),
            ask: self.ask(part, blanks::filling(part, self.booklet.kind == Kind::Filled)),
            blank: part.has_blank,
            ask_with_input: self.ask_with_input(part),
            hint: self.wording(part.hint),
            options: if self.asks_questions() || self.booklet.is_sheet_key() { self.choices(part) } else { Vec::new() },
            across: part.across,
            fractions: part.has_fractions(),
            unit: self.markup.plain(part.unit.unwrap_or_default()),
            points: part.points.to_string(),
            space: part.space,
            long: part.is_long,
            short: part.is_short(),
            manual: part.is_manual,
            field: field(part),
            key: part.key.as_ref().map(|key| self.key(key, part.place)),
            mark: part.mark.as_ref().map(|mark| self.mark(mark)),
        }
    }

    fn choices(&mut self, part: &Part) -> Vec<ChoiceFields> {
        let fields = part.choices.iter().map(|choice| ChoiceFields {
            letter: choice.letter.clone(),
            text: if self.asks_questions() { self.markup.inlines(&choice.content, part.place) } else { String::new() },
        });
        fields.collect()
    }

    fn key(&mut self, key: &ShownKey, place: &Place) -> KeyFields {
        KeyFields {
            rubric: self.text(key.rubric),
            answer: self.markup.inlines(&key.lettered(), place),
            written: match &key.letter {
                _ if self.booklet.kind != Kind::Filled && !self.booklet.is_sheet_key() => String::new(),
                Some(letter) => self.markup.inlines(&[Inline::Text(letter.clone())], place),
                None => self.markup.inlines(&key.bare, place),
            },
            right: key.letter.clone().unwrap_or_default(),
            boxed: key.typed.matches(|c: char| c.is_ascii_digit() || "-.,/".contains(c)).collect(),
            note: self.markup.plain(&key.note),
            solution: self.text(key.solution),
            width: key.width(),
        }
    }

    fn mark(&mut self, mark: &ShownMark) -> MarkFields {
        MarkFields {
            given: self.markup.apart(&mark.given),
            verdict: mark.verdict.name(),
            outcome: mark.outcome,
            points: mark.points.to_string(),
            reason: self.markup.document(&mark.reason, &self.booklet.place),
        }
    }
}
