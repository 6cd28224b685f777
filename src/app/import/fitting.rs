//! Checks an imported question as a problem, and mends what the check finds where that can be done.

use std::sync::Arc;

use crate::answer::{self, Form, Verdict};
use crate::app::check::{Report, check};
use crate::app::documents::PROBLEMS;
use crate::app::edit::yaml_of;
use crate::base::diagnostic::{Diagnostic, Result, Source, error, folded, warning};
use crate::base::random::Stream;
use crate::base::table::File;
use crate::expr::Value;
use crate::import::{Question, Written};
use crate::mark::audit;
use crate::number::Rational;
use crate::problem::{Draw, Instance, Key, Problem, Sampler, Selection};
use crate::render::preview::{self, DrawPreview};

/// So many draws are checked: as many as can be without also trying made options, which takes far longer.
const DRAWS: usize = 199;

/// The forms that are tried where a student could copy the question, each with words that ask for it.
const FORMS: [(Form, &[&str]); 8] = [
    (Form::LowestTerms, &["lowest terms", "simplest form"]),
    (Form::MixedNumber, &["mixed number"]),
    (Form::Scientific, &["scientific notation", "standard form"]),
    (Form::Decimal, &["as a decimal"]),
    (Form::Simplified, &["simplify"]),
    (Form::Factored, &[". factor ", "factoris", "factoriz", "of primes", "prime factors"]),
    (Form::Expanded, &["expand", "multiply out"]),
    (Form::SimplifiedRadical, &["simplest radical"]),
];

pub struct Naming {
    pub id: String,
    /// Its file's name, without the ending.
    pub stem: String,
    pub source: String,
}

pub struct Fitted {
    /// From the sheet's folder.
    pub path: String,
    pub files: Vec<File>,
    pub notes: Vec<String>,
    /// What `check` still has against it.
    pub findings: Vec<Diagnostic>,
    pub draw: DrawPreview,
    /// Its keys in that draw, as a student would type them.
    pub keys: Vec<String>,
}

/// A question as a problem that loads and draws.
struct Attempt {
    written: Written,
    report: Report,
    instance: Arc<Instance>,
}

fn problem(written: &Written, naming: &Naming) -> Result<Arc<Problem>> {
    let source = Source::new(format!("{PROBLEMS}/{}.yaml", naming.stem), &yaml_of(&written.tree));
    let picture = |_: &_| Ok(written.picture.clone().unwrap_or_default().1);
    Problem::load(&source)?.with_picture(picture).map(Arc::new)
}

impl Attempt {
    fn at(question: &Question, naming: &Naming) -> Result<Self> {
        let written = question.written(&naming.id, &naming.stem, &naming.source)?;
        let problem = problem(&written, naming)?;
        let report = check(None, problem.clone(), &[], DRAWS, 1, &|_, _| ())?;
        if let Some(error) = report.errors.first().filter(|_| report.failed > 0 || report.asks_nothing) {
            return Err(error.clone());
        }
        let instance = Sampler::new(&Selection::new(problem), 1, 0, audit)?.next(&mut Stream::new(1, &[]), false)?;
        Ok(Self { written, report, instance })
    }

    fn keys(&self) -> Vec<String> {
        self.instance.keys.iter().map(|key| key.typed()).collect()
    }

    fn is_correct(&self, part: usize, typed: &str) -> bool {
        let Key { value, expected, .. } = &self.instance.keys[part];
        let reading = answer::read(typed, expected, Some(value));
        reading.is_ok_and(|reading| answer::compare(&reading, value, expected).verdict == Verdict::Correct)
    }

    /// A whole number in the question that earns full marks where the key is a product or a power, as 36
    /// does for 2² × 3². `check` lets that pass, since a key that is worked out may be so by chance.
    fn giveaway(&self, part: usize) -> Option<String> {
        let key = &self.instance.keys[part];
        if key.real().is_none() || !key.typed().contains(['*', '^']) {
            return None;
        }
        let question = self.instance.wording.question_text(part);
        let mut words = question.split_whitespace().map(|word| word.trim_end_matches(['.', ',', '?']));
        words.find(|word| is_whole(word) && self.is_correct(part, word)).map(String::from)
    }

    fn faults(&self, part: usize) -> usize {
        self.report.errors.len() + usize::from(self.giveaway(part).is_some())
    }
}

/// Whether its formula gives the answers that the platform stored, but for rounding at the last place.
fn gives_stored_answers(question: &Question, naming: &Naming) -> Result<bool> {
    let answers = &question.numbers.stored_answers;
    let mut stored = question.clone();
    stored.numbers.is_stored = true;
    let problem = problem(&stored.written(&naming.id, &naming.stem, &naming.source)?, naming)?;
    let places = answers.iter().filter_map(Rational::decimal_places).max().unwrap_or(0);
    let step = Rational::power_of_ten(-(places as i32));
    let mut misses = 0;
    for (set, answer) in answers.iter().enumerate() {
        let keys = Draw::new(&problem, vec![Value::count(set)]).keys().unwrap_or_default();
        let Some(key) = keys.first().and_then(|key| key.real()?.round(places as i32).ok()) else { return Ok(false) };
        if (&key - answer).abs() > step {
            return Ok(false);
        }
        misses += usize::from(key != *answer);
    }
    Ok(2 * misses <= answers.len())
}

/// With numbers from their ranges if all such draws work, and else from the sets that were stored.
fn drawable(question: &mut Question, naming: &Naming) -> Result<Attempt> {
    if !question.numbers.stored_answers.is_empty() && !gives_stored_answers(question, naming)? {
        question
            .notes
            .push("its keys are the answers that were stored with it, which its formula does not give".into());
        question.numbers.use_stored_answers();
    }
    Attempt::at(question, naming).or_else(|error| {
        if question.numbers.is_stored || question.numbers.sets() == 0 {
            return Err(error);
        }
        question.notes.push(format!("some numbers in its ranges do not work: {}", error.message()));
        question.numbers.is_stored = true;
        Attempt::at(question, naming)
    })
}

/// The platforms match letters, and answers here are compared by value. So a part that asks for a form,
/// or whose question would be its own answer, is given the form that its key is in.
fn with_form(question: &mut Question, part: usize, naming: &Naming, attempt: Attempt) -> Attempt {
    let words = format!(". {}", folded(&attempt.instance.wording.question_text(part)));
    let offers = &question.parts[part].offers;
    let typed = offers.iter().find(|offer| offer.is_right()).map(|offer| offer.value.clone()).unwrap_or_default();
    let is_asked_for = |cues: &[&str]| !is_whole(&typed) && cues.iter().any(|cue| words.contains(cue));
    let faults = attempt.faults(part);
    let mut forms = Vec::from_iter(FORMS.iter().filter(|(_, cues)| is_asked_for(cues) || faults > 0));
    forms.sort_by_key(|(_, cues)| !is_asked_for(cues));
    for (form, cues) in forms {
        let mut changed = question.clone();
        changed.parts[part].form = Some(*form);
        changed.notes.push(format!("the answer must be in the form `{}`, as its key is", form.name()));
        let is_better = |other: &Attempt| {
            let keeps_the_key =
                other.keys() == attempt.keys() || (is_asked_for(cues) && other.is_correct(part, &typed));
            keeps_the_key && other.faults(part) < faults.max(1)
        };
        if let Some(better) = Attempt::at(&changed, naming).ok().filter(is_better) {
            *question = changed;
            return better;
        }
    }
    attempt
}

fn is_whole(typed: &str) -> bool {
    typed.chars().all(|c| c.is_ascii_digit() || "-,".contains(c))
}

pub fn fit(mut question: Question, naming: &Naming) -> Result<Fitted> {
    let mut attempt = drawable(&mut question, naming).map_err(without_place)?;
    let mut giveaways = Vec::new();
    for part in 0..question.parts.len() {
        if question.is_written(part) {
            attempt = with_form(&mut question, part, naming, attempt);
            let giveaway = attempt.giveaway(part);
            giveaways.extend(giveaway.map(|number| warning!("copying `{number}` from the question earns full marks")));
        }
    }
    let keys = attempt.keys();
    let Attempt { written, report, instance } = attempt;
    let path = format!("{PROBLEMS}/{}.yaml", naming.stem);
    let mut files = vec![(path.clone(), report.problem.text.clone().into())];
    files.extend(written.picture.map(|(name, bytes)| (format!("{PROBLEMS}/{name}"), bytes)));
    let draw = preview::draw(&report.problem, &instance, 1);
    let findings = [report.errors, report.warnings, giveaways].concat();
    Ok(Fitted { path, files, notes: written.notes, findings, draw, keys })
}

/// Its place and its remedy would be in a file that is never written.
fn without_place(why: Diagnostic) -> Diagnostic {
    if why.place().is_none() {
        return why;
    }
    error!("{}", why.message()).hint("mend it in the original, or write it in the form")
}
