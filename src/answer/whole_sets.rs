//! Reads a set of whole numbers that may be endless: "all even n >= 6", "6, 8, 10, ...",
//! "n = 2k, k >= 3", "5 and n >= 7".
//!
//! Bare numbers are members. Conditions narrow one family until "or", "all" or a second condition
//! of the same kind starts another.

use super::unclear::{Read, Unclear};
use crate::algebra::{Formula, Relation, Sign};
use crate::expr::Pattern;
use crate::number::Operator;
use crate::solver::repeating_tail;

#[derive(Clone, Debug, Default)]
pub struct WholeSet {
    members: Vec<i64>,
    families: Vec<Family>,
    excepted: Vec<i64>,
    /// The largest number that was written.
    reach: i64,
    /// For `n = 2k + 1`: the letter, its coefficient and the constant.
    pub index: Option<(char, i64, i64)>,
}

#[derive(Clone, Debug, Default, PartialEq)]
struct Family {
    least: Option<i64>,
    most: Option<i64>,
    /// A modulus and the residues allowed.
    residues: Option<(i64, Vec<i64>)>,
}

const LARGEST: i64 = 1_000_000;
const LARGEST_MODULUS: i64 = 1_000;

impl WholeSet {
    fn contains(&self, n: i64) -> bool {
        let in_family = |family: &Family| {
            family.least.is_none_or(|least| n >= least)
                && family.most.is_none_or(|most| n <= most)
                && family
                    .residues
                    .as_ref()
                    .is_none_or(|(modulus, residues)| residues.iter().any(|residue| (n - residue) % modulus == 0))
        };
        !self.excepted.contains(&n) && (self.members.contains(&n) || self.families.iter().any(in_family))
    }

    /// The first number in the question's range on which it and the key disagree.
    pub fn first_difference(&self, key: &Pattern) -> Read<Option<i64>> {
        let mut moduli: Vec<i64> =
            self.families.iter().filter_map(|family| Some(family.residues.as_ref()?.0)).collect();
        moduli.sort_unstable();
        moduli.dedup();
        let period = moduli.iter().fold(key.period(), |period, modulus| period.saturating_mul(*modulus));
        let first = *key.window().start();
        let last = self.reach.max(*key.window().end()).saturating_add(period);
        let found = (first..=last).take(LARGEST as usize).find(|n| self.contains(*n) != key.contains(*n));
        if found.is_none() && last.saturating_sub(first) >= LARGEST { Err(Unclear::SetTooLarge) } else { Ok(found) }
    }

    /// A variable is in it if all of any of these lists hold.
    pub fn conditions(&self, variable: &Formula) -> Vec<Vec<Relation>> {
        let is = |sign, number| Relation { left: variable.clone(), sign, right: Formula::small(number) };
        let mut alternatives = Vec::from_iter(self.members.iter().map(|member| vec![is(Sign::Equal, *member)]));
        for family in &self.families {
            let (modulus, residues) = family.residues.clone().unwrap_or((1, vec![0]));
            for residue in residues {
                let left = Formula::binary(Operator::Remainder, variable.clone(), Formula::small(modulus));
                let mut all = vec![Relation { left, ..is(Sign::Equal, residue.rem_euclid(modulus)) }];
                all.extend(family.least.map(|least| is(Sign::AtLeast, least)));
                all.extend(family.most.map(|most| is(Sign::AtMost, most)));
                alternatives.push(all);
            }
        }
        for all in &mut alternatives {
            all.extend(self.excepted.iter().map(|excepted| is(Sign::Unequal, *excepted)));
        }
        alternatives
    }

    pub fn members_within(&self, window: std::ops::RangeInclusive<i64>) -> Vec<i64> {
        window.filter(|n| self.contains(*n)).collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Token<'a> {
    Number(i64),
    Letter(char),
    /// A number with a letter right after it, such as `2k`.
    Multiple(i64, char),
    Word(&'a str),
}

const PHRASES: [(&str, &str); 31] = [
    ("∉", "except"),
    ("not in", "except"),
    ("greater than or equal to", ">="),
    ("less than or equal to", "<="),
    ("greater or equal to", ">="),
    ("no less than", ">="),
    ("not less than", ">="),
    ("greater than", ">"),
    ("larger than", ">"),
    ("bigger than", ">"),
    ("more than", ">"),
    ("less than", "<"),
    ("at least", ">="),
    ("at most", "<="),
    ("starting from", ">="),
    ("starting at", ">="),
    ("starting with", ">="),
    ("other than", "except"),
    ("apart from", "except"),
    ("but not", "except"),
    ("or more", "up"),
    ("or greater", "up"),
    ("or larger", "up"),
    ("or higher", "up"),
    ("or above", "up"),
    ("and up", "up"),
    ("and above", "up"),
    ("and so on", "..."),
    ("etc", "..."),
    ("divisible by", "multiples of"),
    ("multiple of", "multiples of"),
];
const FILLERS: [&str; 29] = [
    "when", "if", ",", ";", ":", "|", "(", ")", "{", "}", "and", "with", "where", "for", "such", "that", "is", "are",
    "the", "an", "of", "some", "only", "number", "numbers", "integer", "integers", "whole", "values",
];

fn tokens(text: &str) -> Read<Vec<Token<'_>>> {
    let mut tokens = Vec::new();
    let mut rest = text.trim_start();
    while let Some(first) = rest.chars().next() {
        let signed = first == '-'
            && rest[1..].starts_with(|next: char| next.is_ascii_digit())
            && !matches!(tokens.last(), Some(Token::Multiple(..) | Token::Number(_)));
        let run = |belongs: fn(char) -> bool| {
            rest.char_indices().skip(1).find(|(_, c)| !belongs(*c)).map_or(rest.len(), |(at, _)| at)
        };
        let len = match first {
            _ if signed || first.is_ascii_digit() => run(|c| c.is_ascii_digit()),
            _ if first.is_alphabetic() => run(char::is_alphabetic),
            '.' => run(|c| c == '.'),
            '<' | '>' | '=' | '!' => run(|c| c == '='),
            _ => first.len_utf8(),
        };
        let word;
        (word, rest) = rest.split_at(len);
        let letter = rest.strip_prefix('*').unwrap_or(rest);
        let lone_letter =
            letter.chars().next().filter(|c| c.is_ascii_alphabetic() && !letter[1..].starts_with(char::is_alphabetic));
        tokens.push(match (word.parse::<i64>(), lone_letter) {
            (Ok(number), _) if number.unsigned_abs() > LARGEST as u64 => {
                return Err(Unclear::NumbersTooLarge);
            }
            (Ok(number), Some(c)) => {
                rest = &letter[1..];
                Token::Multiple(number, c)
            }
            (Ok(number), None) => Token::Number(number),
            _ if word.len() == 1 && first.is_alphabetic() => Token::Letter(first),
            _ if word.starts_with("..") => Token::Word("..."),
            _ => Token::Word(if word == "==" { "=" } else { word }),
        });
        rest = rest.trim_start();
    }
    Ok(tokens)
}

pub fn read(text: &str) -> Read<WholeSet> {
    let text =
        PHRASES.iter().fold(text.to_lowercase(), |text, (phrase, short)| text.replace(phrase, &format!(" {short} ")));
    let mut tokens = tokens(&text)?;
    if let Some(why) = ambiguity(&tokens) {
        return Err(why);
    }
    // An "or" between residues or members only separates them, and `2 | n` says that 2 divides n.
    for index in 1..tokens.len().saturating_sub(1) {
        match tokens[index - 1..=index + 1] {
            [Token::Number(_), Token::Word("or"), Token::Number(_)] => tokens[index] = Token::Word(","),
            [Token::Number(_), Token::Word("|"), Token::Letter(_)] => {
                tokens.swap(index - 1, index);
                tokens[index - 1] = Token::Word("multiples");
            }
            _ => {}
        }
    }
    share_last_bound(&mut tokens);
    tokens.retain(|token| !matches!(token, Token::Word(word) if FILLERS.contains(word)));
    let mut reader = PatternReader::default();
    let mut rest = &tokens[..];
    while !rest.is_empty() && tokens != [Token::Word("none")] {
        rest = reader.phrase(rest)?;
    }
    reader.end_family()?;
    let numbers =
        tokens.iter().filter_map(|token| if let Token::Number(number) = token { Some(*number) } else { None });
    let bounds = reader.set.families.iter().flat_map(|family| family.least.into_iter().chain(family.most));
    reader.set.reach = numbers.chain(bounds).max().unwrap_or(0);
    if reader.set.members.is_empty() && reader.set.families.is_empty() && tokens != [Token::Word("none")] {
        return Err(Unclear::NoNumbers);
    }
    Ok(reader.set)
}

/// In "n = 0 mod 4 or n = 2 mod 4, n >= 6", the one bound that stands apart at the end is for every case.
fn share_last_bound(tokens: &mut Vec<Token>) {
    use Token::*;
    let [cases @ .., Word("," | ";" | "for" | "where"), Letter(_), Word(">" | ">="), Number(_)] = &tokens[..] else {
        return;
    };
    let is_residue = |token: &Token| matches!(token, Word("mod" | "%" | "multiples" | "even" | "odd") | Multiple(..));
    let cases = Vec::from_iter(cases.split(|token| *token == Word("or")));
    let is_unbounded = |case: &&[Token]| !case.iter().any(|token| matches!(token, Word("<" | "<=" | ">" | ">=")));
    if cases.iter().all(|case| case.iter().any(is_residue) && is_unbounded(case)) {
        let bound = &tokens[tokens.len() - 3..];
        *tokens = Vec::from_iter(cases.into_iter().map(|case| [case, bound].concat())).join(&Word("or"));
    }
}

/// Why some tokens that would each be understood cannot be trusted together.
fn ambiguity(tokens: &[Token]) -> Option<Unclear> {
    use Token::*;
    let exceptions = tokens.iter().filter(|token| **token == Word("!=")).count();
    tokens.windows(2).find_map(|pair| match pair {
        // The backslash of `N \ {6, 8}` has gone as LaTeX.
        [Letter(_) | Word("integers" | "numbers"), Word("{")] => Some(Unclear::SetDifference),
        [Word("="), Word("<" | ">")] => Some(Unclear::ComparisonReversed),
        [Word("or"), _] if exceptions > 1 => Some(Unclear::ExceptionsJoinedByOr),
        _ => None,
    })
}

#[derive(Default)]
struct PatternReader {
    set: WholeSet,
    family: Option<Family>,
    /// For `n = 2k + 1`: the letter, its coefficient and the constant.
    index: Option<(char, i64, i64)>,
}

fn leading_numbers<'t, 'a>(tokens: &'t [Token<'a>]) -> (Vec<i64>, &'t [Token<'a>]) {
    let numbers: Vec<i64> =
        tokens.iter().map_while(|token| if let Token::Number(number) = token { Some(*number) } else { None }).collect();
    let rest = &tokens[numbers.len()..];
    (numbers, rest)
}

impl PatternReader {
    /// Reads one phrase and returns the tokens after it.
    fn phrase<'t, 'a>(&mut self, tokens: &'t [Token<'a>]) -> Read<&'t [Token<'a>]> {
        use Token::*;
        match tokens {
            [Word("or" | "also" | "plus") | Letter('u'), rest @ ..] => self.end_family().map(|()| rest),
            [Word("all" | "every" | "any"), rest @ ..] => {
                if self.index.is_none() && self.family.as_ref().is_some_and(|family| family.least.is_some()) {
                    self.end_family()?;
                }
                self.family.get_or_insert_default();
                Ok(rest)
            }
            [Word("even" | "evens"), rest @ ..] => self.residues(2, vec![0]).map(|()| rest),
            [Word("odd" | "odds"), rest @ ..] => self.residues(2, vec![1]).map(|()| rest),
            [Word("multiples"), Number(modulus), rest @ ..] => self.residues(*modulus, vec![0]).map(|()| rest),
            [Word("not"), Word("multiples"), Number(modulus), rest @ ..]
            | [Word("not"), Letter('a'), Word("multiples"), Number(modulus), rest @ ..] => {
                self.residues(*modulus, (1..*modulus).collect()).map(|()| rest)
            }
            [Word("mod" | "%"), Number(modulus), Word("="), Number(residue), rest @ ..] => {
                self.residues(*modulus, vec![*residue]).map(|()| rest)
            }
            [Word("!="), Number(residue), Word("mod"), Number(modulus @ 1..), rest @ ..] => {
                self.residues(*modulus, (1..*modulus).map(|step| residue + step).collect()).map(|()| rest)
            }
            [Letter(letter), Word("!=" | "except"), ..] if self.index.is_some_and(|(index, ..)| index == *letter) => {
                Err(Unclear::LetterExcepted)
            }
            [Word("except" | "excluding" | "but" | "!="), Number(_), ..] => {
                let (numbers, rest) = leading_numbers(&tokens[1..]);
                self.set.excepted.extend(numbers);
                if self.set.families.is_empty() {
                    self.family.get_or_insert_default();
                }
                Ok(rest)
            }
            [Multiple(step, letter), Word(sign @ ("+" | "-")), Number(constant), rest @ ..] => {
                self.indexed(*letter, *step, if *sign == "+" { *constant } else { -constant }).map(|()| rest)
            }
            [Number(constant), Word("+"), Multiple(step, letter), rest @ ..] => {
                self.indexed(*letter, *step, *constant).map(|()| rest)
            }
            [Multiple(step, letter), rest @ ..] => self.indexed(*letter, *step, 0).map(|()| rest),
            [Letter(letter), Word(relation @ ("<" | "<=" | ">" | ">=")), Number(bound), rest @ ..] => {
                self.bound(Some(*letter), relation, *bound).map(|()| rest)
            }
            [Word(relation @ ("<" | "<=" | ">" | ">=")), Number(bound), rest @ ..] => {
                self.bound(None, relation, *bound).map(|()| rest)
            }
            [Word("from"), Number(bound), Word("on" | "onwards" | "up" | "upwards"), rest @ ..]
            | [Word("from"), Number(bound), rest @ ..]
            | [Number(bound), Word("+"), rest @ ..]
            | [Number(bound), Word("up" | "onwards"), rest @ ..]
                if !matches!(rest, [Number(_), ..]) || tokens[1] != Word("+") =>
            {
                self.bound(None, ">=", *bound).map(|()| rest)
            }
            [Word("above" | "over"), Number(bound), rest @ ..] => self.bound(None, ">", *bound).map(|()| rest),
            [Number(bound), Word(relation @ ("<" | "<=")), Letter(letter), ..] => {
                self.bound(Some(*letter), &relation.replace('<', ">"), *bound).map(|()| &tokens[2..])
            }
            [Word("positive"), rest @ ..] => self.bound(self.index.map(|(letter, ..)| letter), ">", 0).map(|()| rest),
            [Letter(letter), Word("="), Number(first), Number(second), rest @ ..]
                if self.index.is_some_and(|(index, ..)| index == *letter) && second - first == 1 =>
            {
                let (_, rest) = leading_numbers(rest);
                let rest = rest.strip_prefix(&[Word("...")]).ok_or(Unclear::ValuesDoNotGoOn)?;
                self.bound(Some(*letter), ">=", *first).map(|()| rest)
            }
            [Letter(letter), Word("="), Number(_), ..] if self.index.is_some_and(|(index, ..)| index == *letter) => {
                Err(Unclear::LetterFixed)
            }
            [Word("in"), Letter('z'), rest @ ..] | [Letter(_) | Word("=" | "in"), rest @ ..]
                if !matches!(rest, [Letter('n'), ..] if tokens[0] == Word("in")) || self.index.is_none() =>
            {
                Ok(rest)
            }
            [Number(_), ..] => self.numbers(tokens),
            [Word(word), ..] => Err(Unclear::MisplacedText((*word).into())),
            _ => Err(Unclear::NotUnderstood),
        }
    }

    fn numbers<'t, 'a>(&mut self, tokens: &'t [Token<'a>]) -> Read<&'t [Token<'a>]> {
        let (mut numbers, rest) = leading_numbers(tokens);
        match rest {
            [Token::Word("mod"), Token::Number(modulus), rest @ ..] => {
                return self.residues(*modulus, numbers).map(|()| rest);
            }
            [Token::Word("..."), Token::Number(_), ..] => return Err(Unclear::WhetherListGoesOn),
            [Token::Word("..."), rest @ ..] => return self.continued(numbers).map(|()| rest),
            // The last number belongs to the next phrase.
            [Token::Word("up" | "onwards" | "+"), ..] | [Token::Word("<" | "<="), Token::Letter(_), ..]
                if numbers.len() > 1 =>
            {
                numbers.truncate(numbers.len() - 1)
            }
            _ => {}
        }
        let rest = &tokens[numbers.len()..];
        self.set.members.extend(numbers);
        Ok(rest)
    }

    /// A list that ends in `...`: its gaps must repeat, unless there is only one.
    fn continued(&mut self, numbers: Vec<i64>) -> Read<()> {
        let gaps: Vec<i64> = numbers.windows(2).map(|pair| pair[1] - pair[0]).collect();
        if gaps.iter().any(|gap| *gap <= 0) {
            return Err(Unclear::HowListGoesOn);
        }
        let tail = if gaps.len() == 1 { Some((0, 1)) } else { repeating_tail(&gaps) };
        let (start, length) = tail.ok_or(Unclear::HowListGoesOn)?;
        let residues = Some((numbers[start + length] - numbers[start], numbers[start..start + length].to_vec()));
        self.set.families.push(Family { least: Some(numbers[start]), most: None, residues });
        self.set.members.extend(numbers);
        Ok(())
    }

    fn residues(&mut self, modulus: i64, residues: Vec<i64>) -> Read<()> {
        if !(1..=LARGEST_MODULUS).contains(&modulus) {
            return Err(Unclear::ModulusOutOfRange);
        } else if self.family.as_ref().is_some_and(|family| family.residues.is_some() && family.least.is_none()) {
            return Err(Unclear::BothConditionsOrEither);
        } else if self.family.as_ref().is_some_and(|family| family.residues.is_some()) {
            self.end_family()?;
        }
        self.family.get_or_insert_default().residues = Some((modulus, residues));
        Ok(())
    }

    fn indexed(&mut self, letter: char, step: i64, constant: i64) -> Read<()> {
        self.residues(step, vec![constant])?;
        self.index = Some((letter, step, constant));
        self.set.index = self.index;
        Ok(())
    }

    fn bound(&mut self, letter: Option<char>, relation: &str, bound: i64) -> Read<()> {
        let bound = bound + i64::from(relation == ">") - i64::from(relation == "<");
        let bound = self
            .index
            .filter(|(index, ..)| Some(*index) == letter)
            .map_or(bound, |(_, step, constant)| step * bound + constant);
        let family = self.family.get_or_insert_default();
        match (relation.starts_with('>'), family.least, family.most) {
            (true, None, _) => family.least = Some(bound),
            (true, Some(1), _) => family.least = Some(bound.max(1)),
            (false, _, None) => family.most = Some(bound),
            _ => return Err(Unclear::TwoBoundsOnOneSide),
        }
        Ok(())
    }

    fn end_family(&mut self) -> Read<()> {
        let Some(family) = self.family.take() else { return Ok(()) };
        // `2k + 4` starts at 4, at 6 or nowhere, depending on what k may be.
        if self.index.take().is_some_and(|(_, step, constant)| constant >= step) && family.least.is_none() {
            return Err(Unclear::LetterHasNoStart);
        }
        self.set.families.push(family);
        Ok(())
    }
}
