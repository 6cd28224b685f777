//! Words the reason for a mark, as a phrase that can follow its verdict.

use std::fmt::{self, Display, Formatter};

use crate::answer::{Doubt, Failure, Form, KeyDoubt, Reason, Refutation, ScanDoubt, Unclear};
use crate::base::document::{Document, Inline};

impl Reason {
    /// For a page. Only an author's feedback has markup; all other text stays text.
    pub fn document(&self) -> Document {
        match self {
            Self::None => Document::default(),
            Self::Feedback(feedback) => feedback.clone(),
            _ => Document::line(vec![Inline::Text(self.plain())]),
        }
    }

    /// For a table or a terminal.
    pub fn plain(&self) -> String {
        self.to_string()
    }
}

impl Display for Reason {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match self {
            Self::None => Ok(()),
            Self::NotRounded => write!(out, "the value is right, but it is not rounded as asked"),
            Self::NotInForm(form) => write!(out, "the value is right, but it is not {}", wanted(*form)),
            Self::NoUnit => write!(out, "the number is right, but it has no unit"),
            Self::NoConstant => write!(out, "it is an antiderivative, but it has no `+ C`"),
            Self::NotInBase(base) => write!(out, "the value is right, but it is not in base {base}"),
            Self::RatioForNumber => write!(out, "the value is right, but it is written as a ratio"),
            Self::FollowsThrough => write!(out, "it follows from the answer given to an earlier part"),
            Self::NoValue(message) => write!(out, "{message}"),
            Self::LeavesOut(number) => write!(out, "it leaves out {number}"),
            Self::TakesIn(number) => write!(out, "it takes in {number}"),
            Self::NoneOfTheOptions => write!(out, "it is none of the options"),
            Self::DiffersAt(at) => write!(out, "they differ at {at}"),
            Self::OtherMeasure => write!(out, "its unit measures something else"),
            Self::Refuted(refutation) => write!(out, "{refutation}"),
            Self::Feedback(feedback) => write!(out, "{}", feedback.plain()),
            Self::Unclear(unclear) => write!(out, "{unclear}"),
            Self::Doubt(doubt) => write!(out, "{doubt}"),
            Self::KeyInDoubt(doubt) => write!(out, "{doubt}"),
            Self::MarkedByHand => write!(out, "this part is marked by hand"),
            Self::NoPointsYet => write!(out, "it is marked by hand, and has no points yet"),
            Self::NotPoints(worth) => write!(out, "it is not a number of points from 0 to {worth}"),
            Self::Accepted => write!(out, "accepted by the teacher"),
            Self::MarkedByTeacher => write!(out, "marked by the teacher"),
            Self::Note(note) => write!(out, "{note}"),
        }
    }
}

fn wanted(form: Form) -> &'static str {
    match form {
        Form::Any | Form::Evaluated => "worked out to a single number",
        Form::LowestTerms => "in lowest terms",
        Form::MixedNumber => "a mixed number in lowest terms",
        Form::Decimal => "a decimal",
        Form::Scientific => "in scientific notation",
        Form::SimplifiedRadical => "in simplest radical form",
        Form::Expanded => "expanded, with like terms collected",
        Form::Factored => "fully factored",
        Form::SingleFraction => "a single fraction",
        Form::CompletedSquare => "a completed square",
        Form::Simplified => "simplified",
        Form::Standard => "in standard form",
        Form::SlopeIntercept => "in slope-intercept form",
        Form::Solved => "solved for the letter",
        Form::TwelveHour => "on the 12-hour clock",
        Form::TwentyFourHour => "on the 24-hour clock",
    }
}

impl Display for Refutation {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let at = &self.at;
        let opening = if at.is_empty() { String::new() } else { format!("at {at}, ") };
        match &self.failure {
            Failure::NotTheKey { given, key } => write!(out, "at {at} it gives {given}, not {key}"),
            Failure::NotAccepted { given } => write!(out, "at {at} it gives {given}, which does not work"),
            Failure::OtherKind { given } => write!(out, "{opening}{given} is not the kind of answer asked for"),
            Failure::Undefined(message) => write!(out, "{opening}{message}"),
        }
    }
}

impl Display for Doubt {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match self {
            Self::MoreCellsThanHeadings => {
                write!(out, "the row has more cells than there are headings; put answers that hold commas in quotes")
            }
            Self::UnknownMiss(word) => write!(out, "`{word}` is listed as missed, but is no question's label"),
            Self::StringLength { given, asked } => {
                write!(out, "the string has {given} answers for {asked} questions; put a dash for each blank")
            }
            Self::PartsNotSplit => write!(out, "the report's cell could not be split into its parts"),
            Self::AskedTwice => write!(out, "the quiz asked this question more than once"),
            Self::OptionsNotRecorded => write!(out, "this packet does not record the options that the quiz offered"),
            Self::NoneOfTheOptions => write!(out, "{}", Unclear::NotPlainlyAnOption),
            Self::OtherVersion { written, issued } => write!(out, "it says version {written}, not {issued}"),
            Self::OtherPacket(code) => write!(out, "it says version {code}, which is not in this packet"),
            Self::WhichPaper => write!(out, "it does not say which of the student's papers it answers"),
            Self::WhichStudent(one, other) => {
                write!(out, "its name, id and e-mail address could be {one}'s or {other}'s")
            }
            Self::SeveralAnswers => write!(out, "more than one answer was handed in"),
            Self::Scan(doubt) => write!(out, "{doubt}"),
            Self::PageMissing => write!(out, "its page is not among the scans"),
            Self::ScansDiffer => write!(out, "its page was scanned twice, and the two read differently"),
            Self::MayBeRight => write!(out, "the writing could be read another way"),
            Self::MayBeCorrected => write!(out, "something else is written beside it"),
        }
    }
}

impl Display for ScanDoubt {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::SeveralMarks => "more than one circle is marked",
            Self::Faint => "it is faint, or partly rubbed out",
            Self::Unclear => "the writing is not clear",
            Self::Outside => "something is written outside its place",
            Self::Hidden => "its place on the page is covered, or was not found",
            Self::Framed => "it is read by the teacher",
        })
    }
}

impl Display for KeyDoubt {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match self {
            Self::Unsolved { problem, message } => write!(out, "`{problem}` can no longer be solved: {message}"),
            Self::Contradicted { problem, part } => {
                write!(out, "solving `{problem}` again does not give the recorded key to `{part}`")
            }
            Self::OptionsUnread { problem, message } => write!(out, "in `{problem}`, {message}"),
        }
    }
}
