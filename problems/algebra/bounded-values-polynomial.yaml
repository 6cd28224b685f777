format: 1
id: bounded-values-polynomial
title: Small here, large there
topics: [algebra, polynomials, inequalities, three-digit, short]
level: 4.6
minutes: 15

params:
  deg: [3, 4]
  m: 5..8
  beyond: 1..3
  lower: [0, -1]
  hi: 1..15

let:
  lo: lower * hi
  at: m + beyond
  choices: >-
    [[0, u, m - u, m] if deg == 3 else [0, u, m // 2, m - u, m] for u in 1..m // 2 if (2 * u < m if
    deg == 3 else u < m // 2)]
  weights(xs): "[product((at - z) / (x - z) for z in xs if z != x) for x in xs]"
  bound(xs): sum(w * (hi if w > 0 else lo) for w in weights(xs))
  nodes: argmin(choices, [bound(xs) for xs in choices])
  rows: "[[x, w, hi if w > 0 else lo] for x, w in zip(nodes, weights(nodes))]"
  total: bound(nodes)
  # Newton's form of the polynomial that swings between the bounds at xs.
  swing(xs, j, l): >-
    (hi if (deg - j) % 2 == 0 else lo) if j == l else (swing(xs, j + 1, l) - swing(xs, j, l - 1)) /
    (xs[l] - xs[j])
  value(xs, x): sum(swing(xs, 0, l) * product(x - xs[j] for j in 0..l - 1) for l in 0..deg)
  allowed(xs): all(lo <= value(xs, x) <= hi for x in 0..m)
  shown: "[value(nodes, x) for x in 0..m]"
  size: deg + 1

require:
  - is_integer(total) and 20 <= total <= 999

cases:
  cubic: deg == 3
  quartic: deg == 4

ask: |
  A polynomial $P$ with real coefficients has degree at most {{ deg }}, and ${{ lo }} \le P(k) \le {{ hi }}$ for every integer
  $k$ from 0 to {{ m }}. What is the greatest possible value of $P({{ at }})$?
answer: total
check: >-
  value(first([0] + xs + [m] for xs in combinations(1..m - 1, deg - 1) if allowed([0] + xs + [m])),
  at)
plausible: given > hi
space: 5cm
hint: >-
  Any {{ size | words }} values determine $P({{ at }})$. Choose the inputs where the best polynomial
  should touch the bounds.
insight: >-
  Interpolation gives an upper bound, and a polynomial that swings between the limits attains it.

solution: |
  By Lagrange's formula, $P({{ at }})$ is a fixed combination of the values at any {{ size | words }} inputs, with weights that
  alternate in sign. So the best $P$ should swing from one bound to the other, at both ends and near its turning
  points. Take the inputs {{ nodes | list }}, and give each the bound that its weight favors:
  {{ rows | table(head=["Input", "Weight", "Best value"], across=true) }}
  Multiplying and adding shows that $P({{ at }}) \le {{ answer }}$ for every allowed $P$.

  The polynomial with these {{ size | words }} values takes the values
  $${{ shown | join(sep=", ") }}$$
  at $0, 1, \ldots, {{ m }}$. All are within the bounds, so {{ answer }} is attained.

mistakes:
  - answer: bound(m - deg..m)
    feedback: >-
      That uses only the last {{ size | words }} inputs. The polynomial breaks the bounds at the
      others.
  - answer: floor(max(bound(xs) for xs in choices))
    feedback: With those inputs, the polynomial breaks the bounds at another integer.
  - answer: floor(lo + (hi - lo) * (at / m)^deg)
    feedback: A polynomial that swings between the bounds grows faster than one that only rises.
  - answer: total - lo - hi if lo == 0 else total // 2
    feedback: Use both bounds, each where its weight favors it.
