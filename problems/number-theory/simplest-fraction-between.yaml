format: 1
id: simplest-fraction-between
title: A fraction in a narrow gap
topics: [number-theory, fractions, inequalities, short, three-digit]
level: 3.4
minutes: 6

params:
  kind: [between, decimal]
  ends: >-
    [[j / 1000, (j + 1) / 1000] for j in range(113, 897, 6)] if kind == 'decimal' else
    [[j / b, (j * d // b + 1) / d] for b in [17, 23, 29, 31, 37, 43] for d in [19, 25, 32, 35, 40] for j in 3..b - 3]

let:
  lo: ends[0]
  hi: ends[1]
  shown: floor(1000 * lo)
  chain(x, y): >-
    [[x, y]] if floor(x) + 1 < y or is_integer(x) else [[x, y]] + chain(1 / (y - floor(x)), 1 / (x -
    floor(x)))
  links: chain(lo, hi)
  rows: "[[floor(links[j - 1][0])] + links[j] for j in 1..len(links) - 1]"
  whole: floor(links[-1][0]) + 1
  back(j, end): end if j == len(links) - 1 else floor(links[j][0]) + 1 / back(j + 1, end)
  values: "[back(j, whole) for j in reversed(0..len(links) - 1)]"
  best: back(0, whole)
  total: denominator(best)
  mediant: denominator(lo) + denominator(hi)

require:
  - 3 <= len(links) <= 5 and not is_integer(links[-1][0])
  - 14 <= total <= 90 and total != mediant
  - kind == 'between' or total < denominator(lo)

cases:
  between: kind == 'between'
  decimal: kind == 'decimal'

ask: |
  {% if kind == "between" %}
  Positive integers $p$ and $q$ satisfy ${{ lo }} < \frac{p}{q} < {{ hi }}$.
  {% else %}
  For positive integers $p$ and $q$, the decimal expansion of $\frac{p}{q}$ begins $0.{{ shown }}\ldots$,
  without rounding.
  {% endif %}
  What is the least possible value of $q$?
answer: total
check: >-
  first(j for j in 1..200 if (floor(lo * j) + 1 if kind == 'between' else ceil(lo * j)) < hi * j)
plausible: is_integer(given) and given > 3
space: 4cm
hint: >-
  Take reciprocals, and remove the whole part. What is left is a simpler problem of the same kind.
insight: Removing whole parts and taking reciprocals widens the gap until it holds an integer.

solution: |
  {% if kind == "decimal" %}
  The fraction ${{ lo }}$ itself has too large a denominator, as we will see, so look strictly between
  ${{ lo }}$ and ${{ hi }}$.
  {% endif %}
  Subtract the common whole part from the fraction and both bounds, take reciprocals, and repeat until
  an integer lies between the bounds:
  {{ rows | table(head=["Subtract", "New lower bound", "New upper bound"]) }}
  The original $q$ grows with both the numerator and the denominator of the last fraction, so the best
  choice there is the least integer that fits, {{ whole }}. Undoing the steps gives
  $${{ values | join(sep=", ") }}.$$
  So the least $q$ is {{ answer }}.

mistakes:
  - answer: numerator(best)
    feedback: That is the numerator of the best fraction.
  - answer: denominator(back(0, whole + 1))
    feedback: A fraction with a smaller denominator fits.
  - answer: denominator(back(0, whole - 1))
    feedback: The nearest fraction with that denominator falls just outside the range.
  - answer: mediant if kind == 'between' else denominator(lo)
    feedback: That denominator works, but it is not the least.
