"""Thousands of formulas that SymPy has rewritten, and the same with one small change."""

import unittest
from collections import Counter
from random import Random

import sympy
from sympy import Rational

import formulas
from formulas import X
from setwright import SEED, verdicts, written

REWRITINGS = [
    lambda f: f.expand(log=False),
    sympy.together,
    sympy.factor,
    sympy.expand_trig,
    lambda f: (f * (X**2 + 1)).expand(log=False) / (X**2 + 1),
]


def near_miss(f, random):
    """It differs from f, but perhaps only slightly, or only far from 0."""
    far = random.randint(50, 5000)
    numbers = sorted(f.atoms(sympy.Integer))
    changes = [
        f + Rational(1, 10**12),
        f * Rational(10**9 + 1, 10**9),
        f + abs(X - far) + X - far,
        f + sympy.floor(X**2 / far**2),
        f + (X - 1) * (X - 2) * (X - 3) * (X + 1) * (X + 2) / 10**6,
        f + sympy.sin(sympy.pi * X),
        f.subs(X, X + Rational(1, 1000)),
        f.xreplace({number: number + 1 for number in random.sample(numbers, min(1, len(numbers)))}),
    ]
    point = {X: far + Rational(17, 37)}
    differs = [
        g
        for g in changes
        if g.is_finite is not False and g.has(X) and (g - f).evalf(30, subs=point, maxn=200, chop=1e-25)
    ]
    return random.choice([g for g in differs if not g.has(sympy.zoo, sympy.nan, sympy.I)])


class Marking(unittest.TestCase):
    def test_equal_and_nearly_equal_pairs(self):
        random = Random(SEED)
        keys = [formulas.combined(random) for _ in range(400)]
        answers = []
        for key in keys:
            equal = [rewrite(key) for rewrite in REWRITINGS]
            both = equal + [near_miss(f, random) for f in equal]
            answers.append(
                [
                    random.choice([written, lambda f: sympy.latex(f, ln_notation=True, inv_trig_style="full")])(f)
                    for f in both
                ]
            )
        found = verdicts([written(key) for key in keys], answers)

        counts = Counter()
        faults = []
        for key, row, marks in zip(keys, answers, found, strict=True):
            for index, (answer, verdict) in enumerate(zip(row, marks, strict=True)):
                wanted = "correct" if index < len(REWRITINGS) else "wrong"
                counts[verdict] += 1
                if verdict not in (wanted, "review"):
                    faults.append(f"{written(key)} against {answer}: {verdict}")
        self.assertFalse(faults, "\n".join(faults))
        self.assertLess(counts["review"], counts.total() / 200, counts)
