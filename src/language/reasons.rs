//! Words the reason for a mark, as a phrase that can follow its verdict.

use std::fmt::{self, Display, Formatter};

use super::data::{Language, Section};
use super::unclear;
use crate::answer::{Doubt, Failure, Form, KeyDoubt, Reason, Refutation, ScanDoubt, Unclear};
use crate::base::document::{Document, Inline};

impl Reason {
    /// For a page. Only an author's feedback has markup; all other text stays text.
    pub fn document(&self, language: Language) -> Document {
        match self {
            Self::None => Document::default(),
            Self::Feedback(feedback) => feedback.clone(),
            _ => Document::line(vec![Inline::Text(Speaker(language).reason(self))]),
        }
    }

    /// For a table or a terminal.
    pub fn plain(&self) -> String {
        Speaker(Language::En).reason(self)
    }
}

impl Display for Reason {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        out.write_str(&self.plain())
    }
}

impl Display for Unclear {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        out.write_str(&unclear::worded(self, Language::En))
    }
}

impl Display for Doubt {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        out.write_str(&Speaker(Language::En).doubt(self))
    }
}

impl Display for KeyDoubt {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        out.write_str(&Speaker(Language::En).key_doubt(self))
    }
}

struct Speaker(Language);

impl Speaker {
    fn say(&self, key: &str, values: &[&dyn Display]) -> String {
        self.0.fill(Section::Reasons, key, values)
    }

    fn reason(&self, reason: &Reason) -> String {
        match reason {
            Reason::None => String::new(),
            Reason::NotRounded => self.say("not-rounded", &[]),
            Reason::NotInForm(Form::Any) => self.reason(&Reason::NotInForm(Form::Evaluated)),
            Reason::NotInForm(form) => self.say("not-in-form", &[&self.say(form.name(), &[])]),
            Reason::NoUnit => self.say("no-unit", &[]),
            Reason::NoConstant => self.say("no-constant", &[]),
            Reason::NotInBase(base) => self.say("not-in-base", &[base]),
            Reason::RatioForNumber => self.say("ratio-for-number", &[]),
            Reason::FollowsThrough => self.say("follows-through", &[]),
            Reason::NoValue(message) => self.say("no-value", &[message]),
            Reason::LeavesOut(number) => self.say("leaves-out", &[number]),
            Reason::TakesIn(number) => self.say("takes-in", &[number]),
            Reason::NoneOfTheOptions => self.say("none-of-the-options", &[]),
            Reason::DiffersAt(at) => self.say("differs-at", &[at]),
            Reason::OtherMeasure => self.say("other-measure", &[]),
            Reason::Refuted(refutation) => self.refutation(refutation),
            Reason::Feedback(feedback) => feedback.plain(),
            Reason::Unclear(why) => unclear::worded(why, self.0),
            Reason::Doubt(doubt) => self.doubt(doubt),
            Reason::KeyInDoubt(doubt) => self.key_doubt(doubt),
            Reason::MarkedByHand => self.say("marked-by-hand", &[]),
            Reason::NoPointsYet => self.say("no-points-yet", &[]),
            Reason::NotPoints(worth) => self.say("not-points", &[worth]),
            Reason::Accepted => self.say("accepted", &[]),
            Reason::MarkedByTeacher => self.say("marked-by-teacher", &[]),
            Reason::Note(note) => note.to_string(),
        }
    }

    fn refutation(&self, Refutation { at, failure }: &Refutation) -> String {
        let placed = |what: String| if at.is_empty() { what } else { self.say("at", &[at, &what]) };
        match failure {
            Failure::NotTheKey { given, key } => self.say("not-the-key", &[at, given, key]),
            Failure::NotAccepted { given } => self.say("not-accepted", &[at, given]),
            Failure::OtherKind { given } => placed(self.say("other-kind", &[given])),
            Failure::Undefined(message) => placed(self.say("no-value", &[message])),
        }
    }

    fn doubt(&self, doubt: &Doubt) -> String {
        match doubt {
            Doubt::MoreCellsThanHeadings => self.say("more-cells-than-headings", &[]),
            Doubt::UnknownMiss(word) => self.say("unknown-miss", &[word]),
            Doubt::StringLength { given, asked } => self.say("string-length", &[given, asked]),
            Doubt::PartsNotSplit => self.say("parts-not-split", &[]),
            Doubt::AskedTwice => self.say("asked-twice", &[]),
            Doubt::OptionsNotRecorded => self.say("options-not-recorded", &[]),
            Doubt::NoneOfTheOptions => unclear::worded(&Unclear::NotPlainlyAnOption, self.0),
            Doubt::OtherVersion { written, issued } => self.say("other-version", &[written, issued]),
            Doubt::OtherPacket(code) => self.say("other-packet", &[code]),
            Doubt::WhichPaper => self.say("which-paper", &[]),
            Doubt::WhichStudent(one, other) => self.say("which-student", &[one, other]),
            Doubt::SeveralAnswers => self.say("several-answers", &[]),
            Doubt::Scan(ScanDoubt::SeveralMarks) => self.say("several-marks", &[]),
            Doubt::Scan(ScanDoubt::Faint) => self.say("faint", &[]),
            Doubt::Scan(ScanDoubt::Unclear) => self.say("unclear-writing", &[]),
            Doubt::Scan(ScanDoubt::Outside) => self.say("outside", &[]),
            Doubt::Scan(ScanDoubt::Hidden) => self.say("hidden", &[]),
            Doubt::Scan(ScanDoubt::Framed) => self.say("framed", &[]),
            Doubt::PageMissing => self.say("page-missing", &[]),
            Doubt::ScansDiffer => self.say("scans-differ", &[]),
            Doubt::MayBeRight => self.say("may-be-right", &[]),
            Doubt::MayBeCorrected => self.say("may-be-corrected", &[]),
        }
    }

    fn key_doubt(&self, doubt: &KeyDoubt) -> String {
        match doubt {
            KeyDoubt::Unsolved { problem, message } => self.say("unsolved", &[problem, message]),
            KeyDoubt::Contradicted { problem, part } => self.say("contradicted", &[problem, part]),
            KeyDoubt::OptionsUnread { problem, message } => self.say("options-unread", &[problem, message]),
        }
    }
}
