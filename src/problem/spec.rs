//! The keys of a problem file. Their descriptions become the JSON Schema.

use schemars::JsonSchema;

use super::figure::FigureSpec;
use super::level::Level;
use super::pool::PoolSpec;
use crate::answer::{Form, Type};
use crate::base::diagnostic::Result;
use crate::base::yaml::{Expression, FromYaml, Many, Named, Node, Prose, Scalar, check_not_cut, record, word};
use crate::language::Language;

record! {
    /// A Setwright problem: the values to draw, the rules, the text and the answers.
    ProblemSpec {
        /// The version of the file format: 1.
        format: u64,
        /// A short name such as `coin-walk`. It seeds the draws, so changing it changes them.
        id: Scalar,
        /// What lists and worksheets call the problem.
        title: Prose,
        /// Where the problem comes from.
        source: Prose,
        /// Words to find it by.
        topics: Many<Scalar>,
        /// What it practises. `progress` counts its marks under these, or under its topics if it has none.
        skills: Many<Scalar>,
        /// 1: grades 5-7, 2: grades 8-9, 3: grades 10-12, 4: invitational contest, 5: olympiad. It may have tenths.
        #[schemars(with = "Option<Scalar>")]
        level: Level,
        /// How long a student needs.
        minutes: u64,
        /// The language that it is written in: `en` unless given. Translations have keys such as `ask.es`.
        language: Language,
        /// How many questions fill the page of its drill: 20 unless given.
        drill: u64,
        /// What differs in its easy, medium and hard questions.
        tiers: TiersSpec,
        /// The values to draw, in order, each with its pool.
        params: Named<PoolSpec>,
        /// Named values and functions, such as `total` or `f(a, b)`.
        r#let: Named<Expression>,
        /// The rules of games and processes.
        models: Named<ModelSpec>,
        /// Conditions that every draw must meet.
        require: Conditions,
        /// Named kinds of draw. A sheet gives every student the same kind.
        cases: Named<Expression>,
        /// Text that prints once over a run of this problem.
        instruction: Prose,
        /// The text that all parts share.
        statement: Prose,
        /// A picture under the statement.
        figure: FigureSpec,
        /// The key idea in a sentence, which opens the solution.
        insight: Prose,
        /// The worked solution, or what the parts' solutions share.
        solution: Prose,
        /// The questions, by name. A problem with one may put its keys at the top level instead.
        parts: Named<PartSpec>,
        /// Limits on the work of one draw, in place of the usual ones.
        budget: BudgetSpec,
        ..part: PartSpec
    }
}

record! {
    /// Each tier adds to the problem's params, `let`s, requirements and mistakes, and replaces its other keys.
    TiersSpec {
        #[schemars(with = "Option<ProblemSpec>")]
        easy: Node,
        #[schemars(with = "Option<ProblemSpec>")]
        medium: Node,
        #[schemars(with = "Option<ProblemSpec>")]
        hard: Node,
    }
}

record! {
    /// One question and its key.
    PartSpec {
        /// Text that this part needs before it. Parts in a row with the same setting print it once.
        setting: Prose,
        /// The question.
        ask: Prose,
        /// How to write the answer, such as "Give a fraction in lowest terms." It follows `ask`, but not above options.
        direction: Prose,
        /// A nudge for a student who is stuck. It prints with the solution.
        hint: Prose,
        /// The worked solution.
        solution: Prose,
        /// The key, as an expression.
        answer: Expression,
        /// In place of `answer`: the key as a student would type it, such as `{{ a }}x + {{ b }}`.
        key: Prose,
        /// A second, independent route to the key. A mismatch stops the build.
        check: Expression,
        /// For "give an example": a condition on `given`, the student's value.
        accept: Expression,
        /// A condition on `given` that every option must meet, so that none can be crossed out at a glance.
        plausible: Expression,
        /// Makes the answer a formula in these names, tested at the points of their pools.
        variables: Named<PoolSpec>,
        /// The kind of answer, where the key alone does not say.
        r#type: Type,
        /// The options of a multiple-choice question. `answer` is the right one's letter. With `false`, none are made for it.
        choices: Many<Prose>,
        /// Whether each version has the options in an order of its own.
        shuffle: bool,
        /// Other ways to write the answer: a list, or a list for each possible answer.
        aliases: Aliases,
        /// How the answer must be written.
        form: Form,
        /// The share of the points for a right value in the wrong form, from 0 to 1.
        form_credit: Expression,
        /// The answer is to be rounded to this many decimal places.
        places: Scalar,
        /// The answer is to be rounded to this many significant figures.
        significant: Scalar,
        /// How far an answer may be from the key.
        tolerance: Expression,
        /// Printed after the answer line; students may type it or not.
        unit: Prose,
        /// What the part is worth: 1 unless given.
        points: Expression,
        /// Working space on paper, such as `4cm`, `2in` or `6 lines`.
        space: Scalar,
        /// How to mark a part of `type: manual`. It prints in the key.
        rubric: Prose,
        /// The key in terms of earlier parts' names, for marks that follow from a student's own answers.
        follow: Expression,
        /// Likely wrong answers, each with its feedback.
        mistakes: Many<MistakeSpec>,
    }
}

record! {
    /// A wrong answer, known by its value or by a condition on it.
    MistakeSpec {
        /// The wrong value.
        answer: Expression,
        /// In place of `answer`: the wrong value as a student would type it.
        key: Prose,
        /// A condition on `given`, the student's value.
        when: Expression,
        /// Values worked out from `given`, for the feedback to print.
        r#let: Named<Expression>,
        /// What to tell the student.
        feedback: Prose,
        /// The share of the points that it earns, from 0 to 1.
        credit: Expression,
    }
}

record! {
    /// The rules of a game or process.
    ModelSpec {
        /// The names of the variables that make up a position.
        state: Many<Scalar>,
        /// The moves, by name, in order.
        moves: Named<MoveSpec>,
        /// Where play stops. Without it, play stops where no move is left.
        end: Expression,
        /// What must hold at every position reached.
        always: Expression,
        /// Whether whoever moves last `wins` or `loses`.
        last_move: Scalar,
    }
}

record! {
    /// One kind of move.
    MoveSpec {
        /// Names that range over lists, making a move of each combination.
        r#for: Named<Expression>,
        /// When the move is allowed.
        when: Expression,
        /// The new values of state variables, all set at once.
        set: Named<Expression>,
        /// What the move costs: 1 unless given.
        cost: Expression,
        /// The move's share of the chance: 1 unless given.
        weight: Expression,
    }
}

record! {
    /// Limits on the work of one draw.
    BudgetSpec {
        /// Positions that play may reach.
        positions: u64,
        /// Operations on small numbers.
        steps: u64,
        /// Digits in any one number.
        digits: u64,
        /// Memory for tables and remembered values.
        megabytes: u64,
    }
}

#[derive(Clone, Debug, Default, JsonSchema)]
#[schemars(inline)]
pub struct Conditions(pub Many<Expression>);

impl FromYaml for Conditions {
    fn from_yaml(node: &Node) -> Result<Self> {
        if let Node::List(items, _) = node {
            check_not_cut(items)?;
        }
        Many::from_yaml(node).map(Self)
    }
}

#[derive(Clone, Debug, JsonSchema)]
#[schemars(untagged, inline)]
pub enum Aliases {
    OfKey(Many<Scalar>),
    ByAnswer(Named<Many<Scalar>>),
}

impl FromYaml for Aliases {
    fn from_yaml(node: &Node) -> Result<Self> {
        match node {
            Node::Map(..) => Named::from_yaml(node).map(Self::ByAnswer),
            _ => Many::from_yaml(node).map(Self::OfKey),
        }
    }
}

word!(Type, "a type of answer");
word!(Form, "a form");
