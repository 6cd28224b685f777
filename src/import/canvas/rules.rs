//! The rules by which a QTI item scores a response and picks its feedback.

use roxmltree::Node;

use crate::base::diagnostic::{Result, error};
use crate::import::{numerals, xml};
use crate::number::Rational;

pub struct Rule<'a, 'x> {
    /// Its comparisons, but for those under a `not`.
    tests: Vec<Node<'a, 'x>>,
    pub score: Rational,
    /// The idents of the feedback that it shows.
    pub feedback: Vec<&'a str>,
}

pub fn rules<'a, 'x>(item: Node<'a, 'x>) -> Result<Vec<Rule<'a, 'x>>> {
    let rule = |node: Node<'a, 'x>| {
        let is_negated =
            |test: &Node| test.ancestors().take_while(|above| *above != node).any(|above| xml::is(above, "not"));
        let is_test = |test: &Node| test.tag_name().name().starts_with("var") && !is_negated(test);
        let score = match xml::child(node, "setvar") {
            Some(score) if score.attribute("action") == Some("Subtract") => -&numerals::read(&xml::content(score))?,
            Some(score) => numerals::read(&xml::content(score))?,
            None => Rational::ZERO,
        };
        let feedback = xml::children(node, "displayfeedback").filter_map(|link| link.attribute("linkrefid")).collect();
        Ok(Rule { tests: node.descendants().filter(is_test).collect(), score, feedback })
    };
    xml::under(item, "respcondition").map(rule).collect()
}

impl Rule<'_, '_> {
    fn values(&self, tests: &[&str]) -> impl Iterator<Item = String> {
        self.tests.iter().filter(move |test| tests.contains(&test.tag_name().name())).map(|test| xml::content(*test))
    }

    /// The answers that it holds for.
    pub fn answers(&self) -> Vec<String> {
        self.values(&["varequal"]).collect()
    }

    /// Whether it holds when an option is picked for a response. With one response, any name will do for it.
    pub fn picks(&self, option: &str, response: Option<&str>) -> bool {
        let is_about_it = |test: &Node| response.is_none() || test.attribute("respident") == response;
        self.tests.iter().any(|test| xml::is(*test, "varequal") && xml::content(*test) == option && is_about_it(test))
    }

    /// The numbers that it holds for, each with its margin.
    pub fn numbers(&self) -> Result<Vec<(String, Option<String>)>> {
        let read = |tests: &[&str]| self.values(tests).map(|text| numerals::read(&text)).collect::<Result<Vec<_>>>();
        let exact = read(&["varequal"])?;
        let lows = read(&["vargte", "vargt"])?;
        let highs = read(&["varlte", "varlt"])?;
        if lows.len() != highs.len() {
            return Err(error!("its answer is a range with only one end").hint("give it both"));
        }
        let ranges = Vec::from_iter(lows.iter().zip(&highs));
        let apart = exact.iter().filter(|exact| !ranges.iter().any(|(low, high)| (*low..=*high).contains(exact)));
        let apart = apart.map(|exact| (numerals::written(exact), None));
        // Canvas writes the ends as floats, so they may miss being even about the value by a trifle.
        let about = |(low, high): &(&Rational, &Rational)| {
            let trifle = &(*high - *low) * &Rational::power_of_ten(-6);
            let middle = exact.iter().find(|exact| (&(*exact - *low) - &(*high - *exact)).abs() <= trifle);
            match middle {
                Some(middle) => {
                    (numerals::written(middle), numerals::margin(&(*high - middle).max(middle - *low).round(12)))
                }
                None => numerals::centred(low, high),
            }
        };
        Ok(ranges.iter().map(about).chain(apart).collect())
    }
}
