//! The keys of a sheet file. Their descriptions become the JSON Schema.

use schemars::JsonSchema;

use super::parts::PaperSize;
use crate::base::diagnostic::Result;
use crate::base::yaml::{Expression, FromYaml, Many, Named, Node, Prose, Scalar, record, word};
use crate::language::Language;
use crate::problem::{PoolSpec, ProblemSpec};
use crate::text::Decimal;

record! {
    /// A Setwright sheet: the problems that make up a worksheet.
    SheetSpec {
        /// The version of the file format: 1.
        format: u64,
        /// Printed at the top of every paper.
        title: Prose,
        /// Printed under the title.
        instructions: Prose,
        /// Fixes the draws. Without it a fresh one is chosen and kept in the packet.
        seed: u64,
        /// The saved classes that get papers, unless a roster or other classes are given.
        classes: Many<Scalar>,
        /// The language of the papers: `en` unless given. A roster's `language` column overrules it.
        language: Language,
        /// Whether papers are printed on one side only, and so have no blank pages between them.
        single_sided: bool,
        /// Whether the PDF has two papers side by side on each page, to be cut apart.
        two_up: bool,
        /// Whether the room left on a page is shared among its questions. It is, if all have tiers.
        spread: bool,
        /// Whether to also print each worksheet with its answers filled in.
        filled_key: bool,
        /// Whether to also write a page that shows one question at a time, large.
        projector: bool,
        /// Whether the solutions repeat for each version what all versions share.
        full_solutions: bool,
        /// The size of the paper.
        paper: PaperSize,
        /// The columns on a page: 1 or 2.
        columns: Scalar,
        /// Whether to set everything in large type.
        large_print: bool,
        /// An installed font's name, or a font file beside the sheet.
        font: Scalar,
        /// Whether worksheets print the problems' hints.
        hints: bool,
        /// Whether the PDF worksheets have fields that `grade` reads from scans and photos.
        scan: bool,
        /// The same, with the fields on an answer sheet, as a contest has them.
        answer_sheet: bool,
        /// Whether each version has the questions of each section in an order of its own.
        shuffle: bool,
        /// The decimal mark that is printed, and that answers are read with.
        decimal: Decimal,
        /// Whether exact numbers must be in lowest terms and simplest radical form.
        simplest_form: bool,
        /// Folders of your own problems to pick from instead of the built-in ones, or beside `built-in`.
        bank: Many<Scalar>,
        /// The ids of problems that may not be picked.
        exclude: Many<Scalar>,
        /// Makes the sheet a contest, with a cover, an answer sheet and a ranking.
        contest: ContestSpec,
        /// Makes every question multiple choice, with so many options.
        choices: Scalar,
        /// The problems, in order.
        problems: Many<EntrySpec>,
    }
}

record! {
    /// Some problems under a heading.
    SectionSpec {
        /// The heading.
        section: Prose,
        /// Printed under the heading.
        instructions: Prose,
        /// Sets the questions side by side, so many to a row.
        columns: Scalar,
        /// Whether it starts a new page.
        new_page: bool,
        /// Makes its questions multiple choice, with so many options.
        choices: Scalar,
        /// What each part is worth.
        points: Expression,
        /// Working space for each part, such as `4cm`.
        space: Scalar,
        /// The problems, in order.
        problems: Many<EntrySpec>,
    }
}

record! {
    /// A problem from the bank or from a file, and how to ask it.
    UseSpec {
        /// A built-in problem's id, or a file's path from the sheet.
        r#use: Scalar,
        /// The parts to ask, in order: all unless given.
        parts: Many<Scalar>,
        /// What each part is worth.
        points: Expression,
        /// Working space for each part, such as `4cm`.
        space: Scalar,
        /// Makes its parts multiple choice, with so many options.
        choices: Scalar,
        ..draws: DrawSpec
    }
}

record! {
    /// Problems picked from the bank, each from a different family.
    BankSpec {
        /// Topics that each must have.
        topic: Many<Scalar>,
        /// Topics that none may have.
        without: Many<Scalar>,
        /// A level, or a range such as `1..2`.
        level: Scalar,
        /// How many.
        count: Scalar,
        /// What each part is worth.
        points: Expression,
        /// Working space for each part, such as `4cm`.
        space: Scalar,
        /// Makes them multiple choice, with so many options.
        choices: Scalar,
    }
}

record! {
    /// Mixed review: questions shared evenly among some skills.
    ReviewSpec {
        /// Units, courses, standards or problems.
        review: Many<Scalar>,
        /// How many questions in all: one for each skill unless given.
        count: Scalar,
        /// `easy`, `medium` or `hard`, or a range such as `easy..medium`: all unless given.
        tier: Many<Scalar>,
        /// What each part is worth.
        points: Expression,
        /// Working space for each part, such as `4cm`.
        space: Scalar,
        /// Makes them multiple choice, with so many options.
        choices: Scalar,
    }
}

record! {
    /// The rules of a contest.
    ContestSpec {
        /// The time allowed.
        minutes: u64,
        /// Printed on the cover.
        rules: Prose,
        /// The score that everyone starts with.
        start: Expression,
        /// The points for ranges of questions.
        scoring: Many<ScoringSpec>,
        /// Prints each section on a sheet of its own, with its own answer blanks, to be collected alone.
        separate_sheets: bool,
        /// A short name for its column in the standings, such as `Sprint`.
        round: Scalar,
        /// What decides between equal totals, in order: `score`, `most-right`, `fewest-wrong`, `countback`, or the points on some questions, such as `21..25`.
        tie_breaks: Many<Scalar>,
        /// How the members' totals make a team's: their sum unless given.
        teams: TeamsSpec,
        /// Gives each team of the roster one paper, whose score is added to the team's total.
        team_round: bool,
    }
}

record! {
    /// How the members' totals make a team's.
    TeamsSpec {
        /// How many of the highest totals count: all unless given.
        best: Scalar,
        /// What their sum is divided by: 1 unless given.
        divide_by: Scalar,
    }
}

record! {
    /// The points for some questions.
    ScoringSpec {
        /// A number, or a range such as `1..10`: all unless given.
        questions: Scalar,
        /// For a right answer.
        right: Expression,
        /// For no answer: 0 unless given.
        blank: Expression,
        /// For a wrong answer: 0 unless given, and negative for a penalty.
        wrong: Expression,
    }
}

record! {
    /// Which draws to ask.
    DrawSpec {
        /// How many times to ask it, each time with other values.
        count: Scalar,
        /// `easy`, `medium` or `hard`, or a range such as `easy..medium`. Unless given, it runs from easy to hard.
        tier: Many<Scalar>,
        /// Params with a fixed value.
        set: Named<Node>,
        /// Params with another pool.
        pool: Named<PoolSpec>,
        /// The case that every draw must be in.
        case: Scalar,
    }
}

record! {
    /// A problem written in place.
    InlineSpec {
        ..draws: DrawSpec,
        ..problem: ProblemSpec
    }
}

/// A built-in problem's id, a file's path, a `use` with its settings, a section, a pick from the bank, a review, or a whole problem.
#[derive(Clone, Debug, JsonSchema)]
#[schemars(untagged)]
pub enum EntrySpec {
    Name(Scalar),
    Use(Box<UseSpec>),
    Section(Box<SectionSpec>),
    Pick(Box<BankSpec>),
    Review(Box<ReviewSpec>),
    Inline(#[schemars(with = "InlineSpec")] Node),
}

impl FromYaml for EntrySpec {
    fn from_yaml(node: &Node) -> Result<Self> {
        match node {
            Node::Map(..) if node.get("section").or(node.get("problems")).is_some() => {
                SectionSpec::from_yaml(node).map(|spec| Self::Section(Box::new(spec)))
            }
            Node::Map(..)
                if ["id", "ask", "answer", "params", "statement"].iter().any(|key| node.get(key).is_some())
                    && node.get("use").is_none() =>
            {
                InlineSpec::from_yaml(node).map(|_| Self::Inline(node.clone()))
            }
            Node::Map(..) if node.get("review").is_some() => {
                ReviewSpec::from_yaml(node).map(|spec| Self::Review(Box::new(spec)))
            }
            Node::Map(..) if ["topic", "level", "without"].iter().any(|key| node.get(key).is_some()) => {
                BankSpec::from_yaml(node).map(|spec| Self::Pick(Box::new(spec)))
            }
            Node::Map(..) => UseSpec::from_yaml(node).map(|spec| Self::Use(Box::new(spec))),
            _ => Scalar::from_yaml(node).map(Self::Name),
        }
    }
}

/// Those of a key that may be left out.
pub(super) fn items<T>(list: &Option<Many<T>>) -> &[T] {
    list.as_ref().map_or(&[], |list| &list.0)
}

word!(PaperSize, "a paper size");
word!(Decimal, "a decimal mark");
