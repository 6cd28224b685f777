"""Values, derivatives, factorings, integrals and limits, against SymPy and mpmath."""

import unittest
from random import Random

import mpmath
import sympy
from sympy import Rational

import formulas
from formulas import X
from setwright import SEED, evaluated, parsed, written

mpmath.mp.dps = 120
POINTS = [Rational(4103, 97), Rational(4507, 101), Rational(5003, 103)]


class Engine(unittest.TestCase):
    def setUp(self):
        self.random = Random(SEED)

    def assert_same_function(self, found, wanted, about):
        for point in POINTS:
            ours, theirs = (formula.evalf(60, subs={X: point}, maxn=1000) for formula in (found, wanted))
            self.assertLess(abs(ours - theirs), 1e-40 * (1 + abs(theirs)), f"{about}: {found}")

    def test_sixty_places_of_a_value(self):
        numbers = [formulas.number(self.random, self.random.randint(1, 4)) for _ in range(600)]
        found = evaluated([f"floor(({written(number)}) * 10^60 + 1/1009)" for number in numbers])
        for number, digits in zip(numbers, found, strict=True):
            exact = sympy.lambdify([], number.evalf(200), "mpmath")()
            self.assertEqual(int(digits), int(mpmath.floor(exact * 10**60 + mpmath.mpf(1) / 1009)), number)

    def test_distributions(self):
        cases = []
        for _ in range(40):
            hundredths = self.random.randint(1, 450)
            df = self.random.randint(1, 40)
            x = mpmath.mpf(hundredths) / 100
            t_tail = mpmath.betainc(df / mpmath.mpf(2), 0.5, 0, df / (df + x * x), regularized=True) / 2
            cases += [
                (f"normal_cdf(-{hundredths}/100)", mpmath.ncdf(-x)),
                (f"normal_inv({hundredths}/500)", mpmath.sqrt(2) * mpmath.erfinv(2 * x / 5 - 1)),
                (f"t_cdf({hundredths}/100, {df})", 1 - t_tail),
                (f"chi2_cdf({hundredths}/10, {df})", mpmath.gammainc(df / mpmath.mpf(2), 0, 5 * x, regularized=True)),
                (f"t_cdf(round(t_inv({hundredths}/500, {df}), 25), {df})", x / 5),
                (f"chi2_cdf(round(chi2_inv({hundredths}/500, {df}), 25), {df})", x / 5),
            ]
        found = evaluated([f"round({call} * 10^15)" for call, _ in cases])
        for (call, exact), digits in zip(cases, found, strict=True):
            self.assertEqual(int(digits), int(mpmath.nint(exact * 10**15)), call)

    def test_derivatives(self):
        functions = [formulas.combined(self.random) for _ in range(400)]
        found = evaluated([f"diff({written(f)}, x)" for f in functions])
        for f, derivative in zip(functions, found, strict=True):
            self.assert_same_function(parsed(derivative), f.diff(X), f)

    def test_factorings(self):
        polynomials = [formulas.product(self.random).expand() for _ in range(400)]
        found = evaluated([f"factor({written(p)})" for p in polynomials])
        for p, factored in zip(polynomials, found, strict=True):
            ours = parsed(factored)
            self.assertEqual(ours.expand(), p, factored)
            powers = [factor.as_base_exp() for factor in sympy.Mul.make_args(ours) if factor.free_symbols]
            self.assertEqual(sum(n for _, n in powers), sum(n for _, n in sympy.factor_list(p)[1]), factored)

    def test_cancelling(self):
        triples = [[formulas.product(self.random) for _ in range(3)] for _ in range(100)]
        triples = [triple for triple in triples if all(sympy.total_degree(p) < 6 for p in triple)]
        fractions = [((a * c).expand(), (b * c).expand()) for a, b, c in triples]
        found = evaluated([f"cancel(({written(top)}) / ({written(bottom)}))" for top, bottom in fractions])
        self.assertGreater(len(found), 15)
        for (top, bottom), cancelled in zip(fractions, found, strict=True):
            above, below = sympy.fraction(sympy.together(parsed(cancelled)))
            self.assertEqual((above * bottom - below * top).expand(), 0, cancelled)
            self.assertTrue(sympy.gcd(above, below).is_number, cancelled)

    def test_integrals(self):
        integrands = []
        for _ in range(25):
            a = self.random.randint(1, 4)
            p = formulas.polynomial(self.random, 2)
            line = a * X + self.random.randint(1, 9)
            integrands += [p * sympy.exp(-a * X), p * sympy.sin(a * X), X * sympy.log(a * X), X * sympy.sqrt(line)]
            integrands += [p / (line * (X + 11)).expand(), p / (X**2 + a), p.diff(X) * sympy.cos(p), sympy.cos(X) ** a]
        found = evaluated(
            [f"[integrate({written(f)}, x), round(10^9 * integrate({written(f)}, x, 1, 2))]" for f in integrands]
        )
        for f, pair in zip(integrands, found, strict=True):
            antiderivative, area = parsed(pair)
            self.assert_same_function(antiderivative.diff(X), f, f)
            with mpmath.workdps(30):
                exact = mpmath.quad(sympy.lambdify(X, f, "mpmath"), mpmath.linspace(1, 2, 5))
                self.assertLess(abs(int(area) - exact * 10**9), 0.5001, f)

    def test_limits(self):
        cases = []
        for _ in range(20):
            a, b = (self.random.randint(1, 6) for _ in range(2))
            top, bottom = (formulas.polynomial(self.random, 2) for _ in range(2))
            cases += [
                (top / bottom, sympy.oo),
                (((X - a) * top).expand() / ((X - a) * (X + b)).expand(), a),
                ((sympy.sqrt(a * X + b * b) - b) / X, 0),
                (sympy.sin(a * X) / sympy.tan(b * X), 0),
                ((sympy.exp(a * X) - 1 - a * X) / (1 - sympy.cos(b * X)), 0),
                ((1 + a / X) ** (b * X), sympy.oo),
            ]
        found = evaluated([f"limit({written(f)}, x, {written(point)})" for f, point in cases])
        for (f, point), limit in zip(cases, found, strict=True):
            self.assertEqual(parsed(limit), sympy.limit(f, X, point), f)

    def test_roots(self):
        equations = [(formulas.polynomial(self.random, 2) * formulas.linear(self.random)).expand() for _ in range(100)]
        found = evaluated([f"sorted(solve({written(p)} == 0, x))" for p in equations])
        for p, roots in zip(equations, found, strict=True):
            wanted = sorted(set(sympy.real_roots(p)))
            self.assertEqual([root.expand() for root in parsed(roots)], [root.expand() for root in wanted], p)
