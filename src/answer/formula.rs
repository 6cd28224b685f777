//! Parses a typed number or formula.
//!
//! ```text
//! sum      = product { ( "+" | "-" ) product }
//! product  = signed { ( "*" | "/" | "%" ) signed | power }
//! signed   = ( "+" | "-" ) signed | power
//! power    = postfix [ "^" signed ]
//! postfix  = atom { "!" | "%" }
//! atom     = number | variable | constant | function ( brackets | postfix ) | brackets | "|" sum "|"
//! ```

use super::expected::Expected;
use super::lexer::{Token, tokens};
use super::term::{Numeral, Term};
use super::unclear::{Read, Unclear};
use crate::expr::library::{self, Function};
use crate::number::{Operator, Rational};

pub fn parse(text: &str, expected: &Expected) -> Read<Term> {
    let mut parser = Parser { tokens: tokens(text, expected)?, next: 0, in_bars: false };
    let term = parser.sum()?;
    match parser.peek() {
        None => Ok(term),
        Some(Token::Symbol(',' | ';')) => Err(Unclear::SeveralValues),
        Some(_) => Err(Unclear::NotOneFormula),
    }
}

struct Parser {
    tokens: Vec<Token>,
    next: usize,
    in_bars: bool,
}

fn call(name: &str, arguments: Vec<Term>) -> Read<Term> {
    library::function(name)
        .map(|function| Term::Call(function, arguments))
        .ok_or_else(|| Unclear::UnknownText(name.into()))
}

impl Parser {
    fn sum(&mut self) -> Read<Term> {
        let mut sum = self.product()?;
        while let Some(sign) = self.eat("+-") {
            sum = Term::binary(if sign == '+' { Operator::Add } else { Operator::Subtract }, sum, self.product()?);
        }
        Ok(sum)
    }

    fn product(&mut self) -> Read<Term> {
        let mut product = self.signed()?;
        loop {
            product = match self.eat("*/%") {
                Some('*') => Term::binary(Operator::Multiply, product, self.signed()?),
                Some(symbol) => {
                    let divisor = self.signed()?;
                    if self.factor_follows() {
                        return Err(Unclear::EndOfDenominator);
                    }
                    Term::binary(if symbol == '/' { Operator::Divide } else { Operator::Remainder }, product, divisor)
                }
                None if matches!(self.peek(), Some(Token::Number(..)))
                    && !matches!(self.tokens[self.next - 1], Token::Symbol(_)) =>
                {
                    return Err(Unclear::ValuesSideBySide);
                }
                None if self.factor_follows() => Term::binary(Operator::Multiply, product, self.power()?),
                None => return Ok(product),
            };
        }
    }

    fn signed(&mut self) -> Read<Term> {
        match self.eat("+-") {
            Some('-') => Ok(Term::Negate(Box::new(self.signed()?))),
            Some(_) => self.signed(),
            None => self.power(),
        }
    }

    fn power(&mut self) -> Read<Term> {
        let base = self.postfix()?;
        if self.eat("^").is_none() {
            return Ok(base);
        }
        let exponent = self.signed()?;
        let bare = matches!(self.tokens[self.next - 1], Token::Number(..));
        if bare && base.variable_count() == 0 && matches!(self.peek(), Some(Token::Variable(_))) {
            return Err(Unclear::EndOfExponent);
        }
        Ok(Term::binary(Operator::Power, base, exponent))
    }

    fn postfix(&mut self) -> Read<Term> {
        let mut term = self.atom()?;
        while let Some(symbol) = self.eat("!%") {
            term = match (symbol, term) {
                ('!', _) if self.eat("!").is_some() => return Err(Unclear::DoubleFactorial),
                ('!', term) => call("factorial", vec![term])?,
                (_, Term::Number(number, _)) if !self.factor_follows() => {
                    Term::Number(&number * &Rational::power_of_ten(-2), Numeral::Percent)
                }
                (_, term) => {
                    self.next -= 1;
                    return Ok(term);
                }
            };
        }
        Ok(term)
    }

    fn atom(&mut self) -> Read<Term> {
        let token = self.peek().cloned();
        self.next += 1;
        match token {
            Some(Token::Number(number, style)) => Ok(Term::Number(number, style)),
            Some(Token::Variable(name)) => Ok(Term::Variable(name)),
            Some(Token::Constant(name)) => {
                library::constant(name).map(Term::Value).ok_or_else(|| Unclear::UnknownText(name.into()))
            }
            Some(Token::Function(function)) => {
                self.arguments(function).map(|arguments| Term::Call(function, arguments))
            }
            Some(Token::CubeRoot) => {
                call("root", vec![self.radicand()?, Term::Number(Rational::Small(3), Numeral::Whole)])
            }
            Some(Token::Symbol(open @ ('(' | '[' | '{'))) => {
                let inner = self.sum()?;
                self.close(open).map(|()| inner)
            }
            Some(Token::Symbol('|')) => {
                let outer = std::mem::replace(&mut self.in_bars, true);
                let inner = self.sum()?;
                self.in_bars = outer;
                self.close('|').and_then(|()| call("abs", vec![inner]))
            }
            _ => Err(Unclear::UnfinishedFormula),
        }
    }

    fn arguments(&mut self, function: &Function) -> Read<Vec<Term>> {
        if function.name() == "sqrt" {
            return Ok(vec![self.radicand()?]);
        }
        let open = self.eat("([{").ok_or_else(|| Unclear::CallWithoutBrackets(function.name().into()))?;
        let inner = self.eat("[").map(|_| self.next - 1);
        let mut arguments = vec![self.sum()?];
        while self.eat(",;").is_some() {
            arguments.push(self.sum()?);
        }
        inner.map_or(Ok(()), |_| self.close('['))?;
        self.close(open).map(|()| arguments)
    }

    fn radicand(&mut self) -> Read<Term> {
        let bare = !matches!(self.peek(), Some(Token::Symbol(_)));
        let radicand = self.atom()?;
        if bare && matches!(self.peek(), Some(Token::Variable(_) | Token::Constant(_) | Token::Symbol('^' | '!'))) {
            return Err(Unclear::EndOfRoot);
        }
        Ok(radicand)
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

    fn eat(&mut self, symbols: &str) -> Option<char> {
        let Token::Symbol(symbol) = *self.peek()? else { return None };
        self.next += usize::from(symbols.contains(symbol));
        symbols.contains(symbol).then_some(symbol)
    }
}
