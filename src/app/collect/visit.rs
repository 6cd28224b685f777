//! A student's page, and the one request that it makes: it says what is new, and learns how things stand.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::clerk::{Deed, LONGEST_ANSWER, Turned, Typed};
use super::collector::Collector;
use super::state::{Phase, StudentState};
use crate::answer::{Reason, Verdict};
use crate::app::App;
use crate::base::digest::stamp;
use crate::online::{Millis, Window};
use crate::packet::{Label, Version};
use crate::render::online;

/// In one request.
const MOST_CHANGES: usize = 25;

#[derive(Deserialize, TS)]
pub struct Visit {
    /// These two are as the page last learnt them.
    paper: String,
    view: String,
    changes: Vec<Typed>,
    /// The answers of which it wants to know how they are read.
    read: Vec<Label>,
    action: Option<Action>,
}

#[derive(Deserialize, TS)]
#[serde(rename_all = "camelCase")]
enum Action {
    HandIn,
    Check {
        label: Label,
        round: usize,
        text: String,
    },
    /// For the question at a position, in place of those of a round.
    NewNumbers {
        question: usize,
        round: usize,
    },
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Visited {
    paper: String,
    phase: Phase,
    /// The key of the phrase that heads the page, unless its score does.
    notice: Option<&'static str>,
    now: Millis,
    closes_at: Option<Millis>,
    /// Stands for the HTML.
    view: String,
    /// Unless the page has it.
    html: Option<String>,
    /// All that has arrived.
    answers: IndexMap<Label, Arrived>,
    readings: IndexMap<Label, Echo>,
    /// The key of a phrase on why the action did nothing.
    remark: Option<&'static str>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct Arrived {
    round: usize,
    text: String,
    stamp: Millis,
    is_done: bool,
}

#[derive(Serialize, TS)]
struct Echo {
    /// The answer that was read.
    text: String,
    /// Typeset, unless it has a doubt.
    html: String,
    doubt: Option<String>,
}

type Served<T> = Result<T, Turned>;

impl Visit {
    fn is_too_large(&self) -> bool {
        let checked = if let Some(Action::Check { text, .. }) = &self.action { Some(text) } else { None };
        let mut texts = self.changes.iter().map(|change| &change.text).chain(checked);
        self.changes.len() > MOST_CHANGES || texts.any(|text| text.chars().count() > LONGEST_ANSWER)
    }
}

impl Collector {
    pub fn page(&self, app: App, token: &str) -> Served<String> {
        let state = self.state(token, None)?;
        let mut visited = self.visited(app, &state, "", &[])?;
        let html = visited.html.take().unwrap_or_default();
        let sheet = &state.served.packet(state.student).sheet;
        Ok(online::page(sheet.language, &sheet.title, &html, &visited, LONGEST_ANSWER))
    }

    pub fn visit(&self, app: App, token: &str, visit: Visit) -> Served<Visited> {
        if visit.is_too_large() {
            return Err(Turned::TooLarge);
        }
        let Visit { paper, view, changes, read, action } = visit;
        let hands_in = matches!(action, Some(Action::HandIn));
        let save = Deed::Save { changes, hands_in, asks_to_check: action.is_some() && !hands_in };
        let mut state = self.state(token, Some((paper.clone(), save)))?;
        let next = match action {
            Some(Action::Check { label, round, text }) => check(&state, label, round, text.trim())?,
            Some(Action::NewNumbers { question, round }) => new_numbers(&state, question, round)?,
            Some(Action::HandIn) | None => Next::Nothing,
        };
        let mut remark = None;
        match next {
            Next::Do(deed) => state = self.state(token, Some((paper, deed)))?,
            Next::Say(phrase) => remark = Some(phrase),
            Next::Nothing => {}
        }
        Ok(Visited { remark, ..self.visited(app, &state, &view, &read)? })
    }

    fn visited(&self, app: App, state: &StudentState, known_view: &str, read: &[Label]) -> Served<Visited> {
        let version = state.served.current_version(state.student, &state.attempt)?;
        let marked = if state.may_see_marks() { self.results.of(app, &self.path, state) } else { Ok(None) };
        // The page still says that the work has arrived.
        let marked = marked.map_err(|error| self.report(error)).unwrap_or_default();
        let view = marked.as_deref().map_or_else(|| unmarked_view(state), stamp);
        let html = || marked.as_deref().map_or_else(|| state.screen(&version), String::from);
        Ok(Visited {
            paper: state.paper.clone(),
            phase: state.phase(),
            notice: if marked.is_some() { None } else { Some(state.notice()) },
            now: state.now,
            closes_at: if let Window::Until(end) = state.window { Some(end) } else { None },
            html: (view != known_view).then(html),
            view,
            answers: arrived(state),
            readings: readings(state, &version, read),
            remark: None,
        })
    }
}

fn unmarked_view(state: &StudentState) -> String {
    let is_withheld = state.phase() == Phase::NotOpen;
    let hidden = state.attempt.own_work().values().filter(|work| state.hides_verdict(work)).count();
    let shown = (&state.paper, &state.served.stamp, is_withheld, state.mode, state.attempt.checks, hidden);
    stamp(serde_json::to_vec(&shown).unwrap_or_default())
}

fn arrived(state: &StudentState) -> IndexMap<Label, Arrived> {
    let mut all = IndexMap::new();
    if state.phase() != Phase::NotOpen {
        for part in state.served.fields(state.student, state.issued()) {
            let work = state.attempt.work(&part.label).cloned().unwrap_or_default();
            let round = state.round_of(&part.label);
            all.insert(part.label, Arrived { round, text: work.draft, stamp: work.stamp, is_done: work.is_done });
        }
    }
    all
}

fn readings(state: &StudentState, version: &Version, labels: &[Label]) -> IndexMap<Label, Echo> {
    let language = state.served.packet(state.student).sheet.language;
    let mut all = IndexMap::new();
    for part in state.served.fields(state.student, version).filter(|part| labels.contains(&part.label)) {
        let Some(text) = state.attempt.work(&part.label).map(|work| work.draft.clone()) else { continue };
        let echo = match state.echo(&part, &text) {
            Ok(inlines) => Echo { text, html: online::inlines(&inlines), doubt: None },
            Err(why) => Echo { text, html: String::new(), doubt: Some(Reason::from(why).document(language).plain()) },
        };
        all.insert(part.label, echo);
    }
    all
}

enum Next {
    Do(Deed),
    Say(&'static str),
    Nothing,
}

fn check(state: &StudentState, label: Label, round: usize, text: &str) -> Served<Next> {
    let version = state.served.current_version(state.student, &state.attempt)?;
    let part = state.served.fields(state.student, &version).find(|part| part.label == label);
    let Some(part) = part.filter(|part| state.takes(&part.label, round)) else { return Ok(Next::Nothing) };
    let Some(tries) = state.tries_at(&part) else { return Ok(Next::Nothing) };
    if state.attempt.work(&label).is_some_and(|work| work.tries.iter().any(|tried| tried == text)) {
        return Ok(Next::Say("tried_already"));
    }
    Ok(match state.mark(&version, &part, text).verdict {
        Verdict::Blank => Next::Say("answer_first"),
        Verdict::Review if state.echo(&part, text).is_err() => Next::Say("no_try_used"),
        verdict => Next::Do(Deed::Check { label, round, text: text.into(), verdict, tries }),
    })
}

fn new_numbers(state: &StudentState, question: usize, round: usize) -> Served<Next> {
    if state.phase() != Phase::Open || !state.is_solved(question) || state.attempt.round(question) != round {
        return Ok(Next::Nothing);
    }
    let current = state.served.current_version(state.student, &state.attempt)?;
    let draw = state.served.packet(state.student).redraw(state.issued(), &current, question, round + 1)?;
    Ok(draw.map_or(Next::Say("no_new_numbers"), |draw| Next::Do(Deed::Redraw { question, round, draw })))
}
