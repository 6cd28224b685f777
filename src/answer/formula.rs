//! Parses a typed number or formula.
//!
//! ```text
//! sum      = product { ( "+" | "-" ) product }
//! product  = signed { ( "*" | "/" | "%" ) signed | power }
//! signed   = ( "+" | "-" ) signed | power
//! power    = postfix [ "^" signed ]
//! postfix  = atom { "!" | "%" | "°" | "squared" | ( "C" | "P" ) atom }
//! atom     = number | variable | constant | call | brackets | "|" sum "|"
//! call     = function [ "_" atom ] [ "^" atom ] ( brackets | power { power } )
//! ```

use super::expected::Expected;
use super::form::Form;
use super::lexer::{Callee, Token, percent, tokens};
use super::unclear::{Read, Unclear};
use crate::algebra::{Constant, Formula, Function};
use crate::number::{Operator, Rational};

/// Calls without brackets, signs and exponents nest without a bracket to count.
const DEEPEST: usize = 120;

pub fn parse(text: &str, expected: &Expected) -> Read<Formula> {
    let tokens = tokens(text, expected)?;
    let has_coefficients = has_coefficients(expected);
    let mut parser = Parser { tokens, next: 0, in_bars: false, in_angle: false, has_coefficients, depth: 0 };
    let formula = parser.sum()?;
    match parser.peek() {
        None => Ok(formula),
        Some(Token::Symbol(',' | ';')) => Err(Unclear::SeveralValues),
        Some(Token::Symbol(symbol @ ('_' | '°'))) => Err(Unclear::MisplacedText(symbol.to_string().into())),
        Some(_) => Err(Unclear::NotOneFormula),
    }
}

/// Whether the question asks for a form that has no letter under a bar, so that `5/6x` can only be 5/6 of x.
fn has_coefficients(expected: &Expected) -> bool {
    matches!(expected.form, Some(Form::SlopeIntercept | Form::PointSlope | Form::CompletedSquare))
        || (expected.variables.is_empty() && expected.asks_for_a_plus_bi())
}

struct Parser {
    tokens: Vec<Token>,
    next: usize,
    in_bars: bool,
    /// Inside a sine or the like, where `°` turns degrees into radians.
    in_angle: bool,
    has_coefficients: bool,
    depth: usize,
}

fn applied(callee: Callee, arguments: Vec<Formula>) -> Read<Formula> {
    Ok(match (callee, &arguments[..]) {
        (Callee::Own(function), _) if function.arity().contains(&arguments.len()) => Formula::call(function, arguments),
        (Callee::Root(degree), [x]) => x.root(&Rational::Small(degree)),
        (Callee::Arrangements, [n, k]) => {
            Formula::call(Function::Binomial, vec![n.clone(), k.clone()]) * k.through(Function::Factorial)
        }
        (Callee::Cis, [x]) => x.through(Function::Cos) + Formula::constant(Constant::I) * x.through(Function::Sin),
        _ => return Err(Unclear::NotOneFormula),
    })
}

impl Parser {
    fn sum(&mut self) -> Read<Formula> {
        let mut sum = self.product()?;
        while let Some(sign) = self.eat("+-") {
            sum = if sign == '+' { sum + self.product()? } else { sum - self.product()? };
        }
        Ok(sum)
    }

    fn product(&mut self) -> Read<Formula> {
        let mut product = self.signed()?;
        loop {
            product = match self.eat("*/%") {
                Some('*') => product * self.signed()?,
                Some(symbol) => {
                    let divisor = self.signed()?;
                    if self.factor_follows() && !(self.has_coefficients && symbol == '/' && divisor.whole().is_some()) {
                        return Err(Unclear::EndOfDenominator);
                    }
                    Formula::binary(
                        if symbol == '/' { Operator::Divide } else { Operator::Remainder },
                        product,
                        divisor,
                    )
                }
                None if matches!(self.peek(), Some(Token::Number(_)))
                    && !matches!(self.last(), Some(Token::Symbol(_))) =>
                {
                    return Err(Unclear::ValuesSideBySide);
                }
                None if self.factor_follows() => product * self.power()?,
                None => return Ok(product),
            };
        }
    }

    fn signed(&mut self) -> Read<Formula> {
        self.nested(|parser| match parser.eat("+-") {
            Some('-') => Ok(-parser.signed()?),
            Some(_) => parser.signed(),
            None => parser.power(),
        })
    }

    fn power(&mut self) -> Read<Formula> {
        let base = self.postfix()?;
        if self.eat("^").is_none() {
            return Ok(base);
        }
        let exponent = self.signed()?;
        let bare = matches!(self.last(), Some(Token::Number(_)));
        let may_go_on = !base.has_variables() && base != Formula::constant(Constant::Pi);
        if bare && may_go_on && matches!(self.peek(), Some(Token::Variable(_))) {
            return Err(Unclear::EndOfExponent);
        }
        Ok(base.pow(exponent))
    }

    fn postfix(&mut self) -> Read<Formula> {
        let mut formula = self.atom()?;
        while let Some(token) = self.peek().cloned() {
            self.next += 1;
            formula = match token {
                Token::Symbol('!') if self.eat("!").is_some() => return Err(Unclear::DoubleFactorial),
                Token::Symbol('!') => formula.through(Function::Factorial),
                Token::Symbol('%')
                    if !self.factor_follows()
                        && let Some((number, _)) = formula.numeral() =>
                {
                    percent(number)
                }
                Token::Symbol('°') if self.in_angle => formula.through(Function::Radians),
                Token::Raised(exponent) => formula.pow(Formula::small(exponent)),
                Token::Between(callee) => {
                    self.eat("_");
                    applied(callee, vec![formula, self.atom()?])?
                }
                _ => {
                    self.next -= 1;
                    break;
                }
            };
        }
        Ok(formula)
    }

    fn atom(&mut self) -> Read<Formula> {
        let token = self.peek().cloned();
        self.next += 1;
        match token {
            Some(Token::Number(formula) | Token::Variable(formula)) => Ok(formula),
            Some(Token::Constant(constant)) => Ok(Formula::constant(constant)),
            Some(Token::Function(callee) | Token::Between(callee)) => self.nested(|parser| parser.call(callee)),
            Some(Token::Symbol(open @ ('(' | '[' | '{'))) => {
                let outer = std::mem::replace(&mut self.in_bars, false);
                let inner = self.sum()?;
                self.in_bars = outer;
                self.close(open).map(|()| inner)
            }
            Some(Token::Symbol('|')) => {
                let outer = std::mem::replace(&mut self.in_bars, true);
                let inner = self.sum()?;
                self.in_bars = outer;
                self.close('|').map(|()| inner.through(Function::Abs))
            }
            // The raised or lowered 8 of `⁸C₃`.
            Some(Token::Symbol('^' | '_')) => {
                let count = self.nested(Self::atom)?;
                if matches!(self.peek(), Some(Token::Between(_))) { Ok(count) } else { Err(Unclear::UnfinishedFormula) }
            }
            _ => Err(Unclear::UnfinishedFormula),
        }
    }

    fn call(&mut self, callee: Callee) -> Read<Formula> {
        match callee {
            Callee::Own(Function::Sqrt) | Callee::Root(_) => applied(callee, vec![self.radicand()?]),
            Callee::Own(function) if function.is_transcendental() => self.elementary(function),
            Callee::Cis => applied(callee, self.argument(Function::Cos)?),
            Callee::Own(function) => applied(callee, self.arguments(function.name())?),
            Callee::Arrangements => applied(callee, self.arguments("P")?),
        }
    }

    /// `sin^2 x`, `sin^-1(x)`, `log_2 8` or `ln|x|`.
    fn elementary(&mut self, function: Function) -> Read<Formula> {
        let base = if function == Function::Log && self.eat("_").is_some() { Some(self.atom()?) } else { None };
        let mut exponent = None;
        if self.eat("^").is_some() {
            let minus = self.eat("-").is_some();
            exponent = Some(self.atom()?.signed(minus));
        }
        let is_inverse = exponent.take_if(|exponent| *exponent == Formula::small(-1)).is_some();
        let function = match (is_inverse, function) {
            (false, _) => function,
            (true, Function::Sin) => Function::Asin,
            (true, Function::Cos) => Function::Acos,
            (true, Function::Tan) => Function::Atan,
            (true, _) => return Err(Unclear::UnknownText(format!("{}^-1", function.name()).into())),
        };
        let mut arguments = self.argument(function)?;
        arguments.extend(base);
        let call = applied(Callee::Own(function), arguments)?;
        Ok(exponent.map_or(call.clone(), |exponent| call.pow(exponent)))
    }

    fn argument(&mut self, function: Function) -> Read<Vec<Formula>> {
        let outer = std::mem::replace(&mut self.in_angle, function.is_trigonometric());
        let arguments = match self.peek() {
            Some(Token::Symbol('(' | '[' | '{')) => self.arguments(function.name())?,
            Some(Token::Symbol('|')) => vec![self.atom()?],
            _ => vec![self.bare_argument().ok_or_else(|| Unclear::EndOfArgument(function.name().into()))?],
        };
        self.in_angle = outer;
        Ok(arguments)
    }

    /// The `3x` of `sin 3x cos x`. `None` where it could end in two places, as in `sin x/2`.
    fn bare_argument(&mut self) -> Option<Formula> {
        let mut argument = self.signed().ok()?;
        loop {
            let is_coefficient = argument.unsigned().numeral().is_some();
            let precedes_call = matches!(self.tokens.get(self.next + 1), Some(Token::Function(_)));
            match self.peek() {
                Some(Token::Constant(Constant::E)) if !is_coefficient => return Some(argument),
                Some(Token::Variable(_) | Token::Constant(_)) => argument = argument * self.power().ok()?,
                Some(Token::Symbol('(' | '[' | '{') | Token::Function(Callee::Own(Function::Sqrt)))
                    if is_coefficient =>
                {
                    argument = argument * self.power().ok()?;
                }
                Some(Token::Symbol('(' | '[' | '{')) => return None,
                Some(Token::Symbol('/')) if !precedes_call && !self.precedes_bracket_with_call() => return None,
                Some(Token::Symbol('*')) if is_coefficient && !precedes_call => return None,
                _ => return Some(argument),
            }
        }
    }

    /// The `/(1 + cos x)` after `sin x`.
    fn precedes_bracket_with_call(&self) -> bool {
        let mut bracket = self.tokens[self.next + 1..].iter().take_while(|token| **token != Token::Symbol(')'));
        bracket.next() == Some(&Token::Symbol('(')) && bracket.any(|token| matches!(token, Token::Function(_)))
    }

    fn arguments(&mut self, name: &str) -> Read<Vec<Formula>> {
        let open = self.eat("([{").ok_or_else(|| Unclear::CallWithoutBrackets(name.into()))?;
        let outer = std::mem::replace(&mut self.in_bars, false);
        let is_list = ["min", "max", "gcd", "lcm"].contains(&name) && self.eat("[").is_some();
        let mut arguments = vec![self.sum()?];
        while self.eat(",;").is_some() {
            arguments.push(self.sum()?);
        }
        self.in_bars = outer;
        if is_list {
            self.close('[')?;
        }
        self.close(open).map(|()| arguments)
    }

    fn radicand(&mut self) -> Read<Formula> {
        let bare = !matches!(self.peek(), Some(Token::Symbol(_)));
        let minus = self.eat("-").is_some();
        let radicand = self.atom()?;
        let goes_on = match self.peek() {
            // Nobody puts `i` under a root.
            Some(Token::Constant(constant)) => *constant != Constant::I,
            next => matches!(next, Some(Token::Variable(_) | Token::Symbol('^' | '!'))),
        };
        if (bare || minus) && goes_on {
            return Err(Unclear::EndOfRoot);
        }
        Ok(radicand.signed(minus))
    }

    fn nested(&mut self, rule: impl FnOnce(&mut Self) -> Read<Formula>) -> Read<Formula> {
        if self.depth >= DEEPEST {
            return Err(Unclear::TooLongToWorkOut);
        }
        self.depth += 1;
        let formula = rule(self);
        self.depth -= 1;
        formula
    }

    fn close(&mut self, open: char) -> Read<()> {
        let close = match open {
            '(' => ")",
            '[' => "]",
            '{' => "}",
            _ => "|",
        };
        match self.peek() {
            Some(Token::Symbol(',' | ';')) => Err(Unclear::SeveralValues),
            _ => self.eat(close).map(drop).ok_or(Unclear::UnmatchedBrackets),
        }
    }

    fn factor_follows(&self) -> bool {
        match self.peek() {
            Some(Token::Symbol(symbol)) => "([{".contains(*symbol) || (*symbol == '|' && !self.in_bars),
            other => other.is_some(),
        }
    }

    fn peek(&self) -> Option<&Token> {
        self.tokens.get(self.next)
    }

    fn last(&self) -> Option<&Token> {
        self.tokens.get(self.next.checked_sub(1)?)
    }

    fn eat(&mut self, symbols: &str) -> Option<char> {
        let Token::Symbol(symbol) = *self.peek()? else { return None };
        self.next += usize::from(symbols.contains(symbol));
        symbols.contains(symbol).then_some(symbol)
    }
}
