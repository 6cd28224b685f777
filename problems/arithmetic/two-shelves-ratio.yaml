format: 1
id: two-shelves-ratio
title: Books change shelves
topics: [arithmetic, ratios, short]
level: 1.7
minutes: 3

params:
  kind: 0..2
  a: 2..7
  b: 1..5
  u: 3..12
  x: 2..12
cases: {moved: kind == 0, removed: kind == 1, both: kind == 2}
let:
  top: a * u
  low: b * u
  low2: low + [x, 0, -x][kind]
  q: (top - x) / low2
  c: numerator(q)
  d: denominator(q)
require:
  - a > b and gcd(a, b) == 1 and top > x and low2 > 0
  - c <= 7 and d <= 5 and top + low <= 120

ask: |
  The numbers of books on a top and a bottom shelf are in the ratio ${{ a }} : {{ b }}$. After
  {{ x }} books are {% if kind == 0 %}moved from the top shelf to the
  bottom{% elif kind == 1 %}taken from the top shelf{% else %}taken from each shelf{% endif %}, the
  ratio is ${{ c }} : {{ d }}$. How many books were there in all at first?
answer: (a + b) * u
check: >-
  first(n for n in range(a + b, 200, a + b) if (n * a / (a + b) - x) * d == (n * b / (a + b) +
  [x, 0, -x][kind]) * c)
plausible: given > x and given % (a + b) == 0
space: 2cm
hint: Call the starting numbers ${{ a }}n$ and ${{ b }}n$.
insight: One unknown, the size of a part, describes both shelves.
solution: |
  Say the shelves start with ${{ a }}n$ and ${{ b }}n$ books. They end with ${{ a }}n - {{ x }}$
  and ${{ b }}n{% if kind == 0 %} + {{ x }}{% elif kind == 2 %} - {{ x }}{% endif %}$, so
  $\frac{ {{ a }}n - {{ x }} }{ {{ b }}n{% if kind == 0 %} + {{ x }}{% elif kind == 2 %} - {{ x }}{% endif %} } =
  \frac{ {{ c }} }{ {{ d }} }$. Cross-multiplying gives
  ${{ calc(expr="a * d") }}n - {{ calc(expr="d * x") }} =
  {{ calc(expr="b * c") }}n{% if kind == 0 %} + {{ calc(expr="c * x") }}{% elif kind == 2 %} - {{ calc(expr="c * x") }}{% endif %}$,
  so $n = {{ u }}$. At first there were ${{ top }} + {{ low }} = {{ answer }}$ books.
mistakes:
  - answer: top
    feedback: That is the top shelf alone.
  - answer: (a + b) * x
    feedback: One part of the ratio need not be {{ x }} books.
  - answer: (a + b) * (d * x + [0, c * x, 0][kind]) / abs(a * d - b * c)
    feedback: |
      The bottom shelf {% if kind == 0 %}gains {{ x }} books{% elif kind == 1 %}does not
      change{% else %}loses {{ x }} books too{% endif %}.
  - answer: (a + b) * u + x if kind == 0 else top + low - x if kind == 1 else top + low - 2 * x
    feedback: |
      {% if kind == 0 %}
      Moving books does not change the total.
      {% else %}
      That is the total at the end.
      {% endif %}
