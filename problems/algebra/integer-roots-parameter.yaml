format: 1
id: integer-roots-parameter
title: Two integer solutions
topics: [algebra, polynomials, vieta, short]
level: 3.3
minutes: 6

params:
  kind: [integers, roots, positive]
  a: 2..7
  shifted: [-30, -28, -24, -20, -18, -12, 12, 15, 18, 20, 21, 24, 28, 30, 32, 40]

let:
  b: shifted - a^2
  factors: sorted(s * d for d in divisors(abs(shifted)) for s in [-1, 1])
  rows: "[[a + d, a + shifted / d, 2 * a + d + shifted / d] for d in factors if d < shifted / d]"
  every: "[row[2] for row in rows]"
  kept: "[row[2] for row in rows if kind == 'integers' or row[0 if kind == 'roots' else 2] > 0]"
  total: sum(kept)
  gap(k): k^2 - 4 * (a * k + b)
  fits(k): gap(k) >= 0 and isqrt(gap(k))^2 == gap(k)

require:
  - b != 0 and len(kept) >= 3
  - kind == 'integers' or len(kept) < len(every)

cases:
  integers: kind == 'integers'
  roots: kind == 'roots'
  positive: kind == 'positive'

ask: |
  What is the sum of all {% if kind == "positive" %}positive{% else %}real{% endif %} numbers $k$ for
  which both solutions of the equation $x^2 - kx + {{ a }}k + {{ b }} = 0$ are
  {% if kind == "roots" %}positive {% endif %}integers?
answer: total
check: >-
  sum(k for k in -45..60 if fits(k) and (kind == 'integers' or k > (isqrt(gap(k)) if kind == 'roots'
  else 0)))
plausible: kind == 'integers' or given > 0
space: 4cm
hint: Write the sum and the product of the solutions in terms of $k$, and eliminate $k$.
insight: Eliminating the parameter from Vieta's formulas leaves an equation that factors.

solution: |
  Call the solutions $r \le s$. Then $r + s = k$ and $rs = {{ a }}k + {{ b }}$. Eliminate $k$ and
  factor:
  $$(r - {{ a }})(s - {{ a }}) = {{ shifted }}.$$
  Each way to write ${{ shifted }}$ as a product of two integers gives one pair of solutions:
  {{ rows | table(head=["$r$", "$s$", "$k$"], across=true) }}
  {% if kind == "roots" %}Keep the pairs with $r > 0$.{% elif kind == "positive" %}Keep those with $k > 0$.{% else %}All of them count.{% endif %}
  The values ${{ kept | join(sep=", ") }}$ add up to {{ answer }}.

mistakes:
  - answer: 2 * total
    feedback: Swapping the two solutions gives the same $k$, so count each pair once.
  - answer: total - max(kept)
    feedback: A factor of 1 also gives a pair of solutions.
  - answer: total - a * len(kept)
    feedback: Each of the two solutions is {{ a }} more than its factor.
  - answer: sum(every) if kind != 'integers' else sum(k for k in every if k > 0)
    feedback: Look again at which signs the question allows.
