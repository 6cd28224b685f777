//! The words that a problem can be found by.

use crate::base::diagnostic::folded;
use crate::problem::Problem;

/// Its id, title, topics and question, without case or accents.
pub fn searched(problem: &Problem) -> String {
    let asks = problem.parts.iter().map(|part| &part.ask);
    let texts = [&problem.instruction, &problem.statement].into_iter().chain(asks).flatten().map(|text| text.source());
    let names = [&problem.id, &problem.title].into_iter().chain(&problem.topics).map(String::as_str);
    folded(&Vec::from_iter(names.chain(texts)).join(" "))
}
