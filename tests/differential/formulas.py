"""Seeded formulas of the kinds that school has."""

from random import Random

import sympy
from sympy import Expr, Rational

X, Y, Z = sympy.symbols("x y z", real=True)


def whole(random: Random, most: int = 9) -> int:
    return random.choice([-1, 1]) * random.randint(1, most)


def linear(random: Random, letters: tuple[Expr, ...] = (X,)) -> Expr:
    return sum(whole(random, 4) * letter for letter in letters) + whole(random)


def polynomial(random: Random, degree: int, letters: tuple[Expr, ...] = (X,)) -> Expr:
    """Of just that degree."""
    lower = [whole(random) * random.choice(letters) ** random.randrange(degree) for _ in range(degree)]
    return whole(random, 4) * sympy.prod(random.choice(letters) for _ in range(degree)) + sum(lower)


def product(random: Random) -> Expr:
    letters = random.choice([(X,), (X,), (X, Y), (X, Y, Z)])
    factors = [polynomial(random, random.choice([1, 1, 2, 2, 3]), letters) for _ in range(random.randint(1, 3))]
    return whole(random, 6) * sympy.prod(factor ** random.choice([1, 1, 1, 2]) for factor in factors)


def elementary(random: Random) -> Expr:
    """One with values for all large enough x."""
    a = random.randint(1, 3)
    b = whole(random, 40)
    return random.choice(
        [
            polynomial(random, random.randint(1, 3)),
            linear(random) / polynomial(random, 2),
            sympy.sin(a * X + random.choice([0, 0, 1, sympy.pi / 3])),
            sympy.cos(a * X) ** random.randint(1, 3),
            sympy.tan(a * X),
            sympy.exp(whole(random, 3) * X + random.randint(0, 2)),
            random.randint(2, 5) ** (a * X),
            sympy.log(a * X + b),
            sympy.log(X**2 + a),
            sympy.sqrt(a * X + b),
            sympy.atan(a * X),
        ]
    )


def combined(random: Random) -> Expr:
    f = elementary(random)
    g = elementary(random)
    inside = random.choice([sympy.sin, sympy.cos, sympy.atan])(polynomial(random, 2))
    return random.choice([f + g, f * g, f / g + X, whole(random) * f - g * X, inside * f])


def number(random: Random, depth: int) -> Expr:
    """A real number, just as it is put together."""
    if depth == 0:
        fraction = Rational(random.randint(1, 99), random.randint(1, 12))
        return random.choice([fraction, fraction, sympy.sqrt(random.randint(2, 30)), sympy.pi, sympy.E])
    a = number(random, depth - 1)
    b = number(random, random.randrange(depth))
    above = a**2 + 1
    return random.choice(
        [
            a + b,
            a - b,
            a * b,
            b / above,
            sympy.sin(a),
            sympy.cos(a),
            sympy.atan(a),
            sympy.log(above),
            sympy.sqrt(above),
            above ** Rational(whole(random, 4), 3),
            above ** sympy.cos(b),
            sympy.exp(sympy.sin(a)),
            sympy.asin(1 / above),
        ]
    )
