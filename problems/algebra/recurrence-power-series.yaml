format: 1
id: recurrence-power-series
title: A series with a recurrence on top
topics: [algebra, sequences, recurrences, series, short]
level: 3.8
minutes: 8

params:
  kind: [even, odd, weighted]
  rule: [[1, 1], [1, 2], [2, 1], [1, 3]]
  x: 1..3
  y: 1..4
  k: "[3, 4, 5] if kind == 'weighted' else [5, 6, 7, 10]"

let:
  u: rule[0]
  w: rule[1]
  third: u * y + w * x
  fourth: u * third + w * y
  uu: u^2 + 2 * w
  ww: -w^2
  one: y if kind == 'even' else x
  two: fourth if kind == 'even' else third
  series(p, q, c, d): (p * k + q - c * p) / (k^2 - c * k - d)
  plain: series(x, y, u, w)
  factor: (k^2 - u * k - w) / k^2
  extra: (u * k + 2 * w) / k^2
  loose: x / k + 2 * (y - u * x) / k^2
  total: (loose + extra * plain) / factor if kind == 'weighted' else series(one, two, uu, ww)
  step: matrix([[0, 1], [w, u]])
  geometric: >-
    inverse(matrix([[1, 0], [0, 1]]) - (1 / k) * (step if kind == 'weighted' else step * step))
  summed: >-
    geometric * geometric if kind == 'weighted' else geometric * step if kind == 'even' else
    geometric

require:
  - k^2 - u * k - w > 0 if kind == 'weighted' else k^2 - uu * k - ww > 0
  - y^2 != u * x * y + w * x^2 and not is_integer(total)

cases:
  even: kind == 'even'
  odd: kind == 'odd'
  weighted: kind == 'weighted'

ask: |
  A sequence has $a_1 = {{ x }}$, $a_2 = {{ y }}$ and $a_{n+2} = {{ u }}a_{n+1} + {{ w }}a_n$ for every
  $n \ge 1$. What is the sum of the infinite series
  {% if kind == "weighted" %}
  $$\frac{a_1}{{ k }} + \frac{2a_2}{ {{ k }}^2 } + \frac{3a_3}{ {{ k }}^3 } + \cdots + \frac{na_n}{ {{ k }}^n } + \cdots?$$
  {% elif kind == "even" %}
  $$\frac{a_2}{{ k }} + \frac{a_4}{ {{ k }}^2 } + \frac{a_6}{ {{ k }}^3 } + \cdots + \frac{a_{2n}}{ {{ k }}^n } + \cdots?$$
  {% else %}
  $$\frac{a_1}{{ k }} + \frac{a_3}{ {{ k }}^2 } + \frac{a_5}{ {{ k }}^3 } + \cdots + \frac{a_{2n-1}}{ {{ k }}^n } + \cdots?$$
  {% endif %}
direction: Express your answer as a common fraction.
answer: total
check: dot(summed * vector([x, y]), vector([1, 0])) / k
plausible: given > one / k
space: 5cm
hint: Shift the series by one place and by two places, and combine the three copies.
insight: A recurrence makes shifted copies of a series cancel, all but their first terms.

solution: |
  {% if kind == "weighted" %}
  The series converges, as the terms $a_n$ grow by a factor that settles below {{ k }}. Call its sum $T$,
  and let $S$ be the sum of all $a_n / {{ k }}^n$. Apply the rule to each numerator of $S$ from the third on:
  $$S = \frac{{ x }}{{ k }} + \frac{{ y }}{ {{ k * k }} } + \frac{{ u }}{{ k }}\left(S - \frac{{ x }}{{ k }}\right) + \frac{{ w }}{ {{ k * k }} }S,$$
  so $S = {{ plain }}$. Do the same in $T$. The shifted copies have the weights $n + 1$ and $n + 2$, so
  $$T = \frac{{ x }}{{ k }} + \frac{ {{ 2 * y }} }{ {{ k * k }} } + \frac{{ u }}{{ k }}\left(T + S - \frac{ {{ 2 * x }} }{{ k }}\right) + \frac{{ w }}{ {{ k * k }} }(T + 2S).$$
  Solving gives $T = {{ answer }}$.
  {% else %}
  Use the rule three times to remove $a_{n+3}$ and $a_{n+1}$. This gives
  $a_{n+4} = {{ uu }}a_{n+2} + {{ ww }}a_n$, a rule for the numerators alone. They start ${{ one }}, {{ two }}$
  and grow by a factor that settles below {{ k }}, so the series has a sum $S$. Apply the new rule to each
  numerator from the third on:
  $$S = \frac{{ one }}{{ k }} + \frac{{ two }}{ {{ k * k }} } + {% if uu != k %}\frac{{ uu }}{{ k }}{% endif %}\left(S - \frac{{ one }}{{ k }}\right) - \frac{ {{ w * w }} }{ {{ k * k }} }S.$$
  Solving gives $S = {{ answer }}$.
  {% endif %}

mistakes:
  - answer: plain
    feedback: That is the sum of all $a_n / {{ k }}^n$.
  - answer: k * total
    feedback: The first term has the denominator {{ k }}, not 1.
  - answer: total - one / k
    feedback: The first term belongs to the sum too.
  - answer: >-
      (loose + 2 * u * x / k^2 + extra * plain) / factor if kind == 'weighted' else (one * k + two)
      / (k^2 - uu * k - ww)
    feedback: The copy that is shifted by one place lacks its first term.
