format: 1
id: sum-of-previous-two
title: Filling in an adding sequence
topics: [algebra, sequences, short]
level: 1.7
minutes: 3

params:
  kind: 0..2
  a: 2..15
  b: 3..20
  n: 5..6
cases: {forward: kind == 0, backward: kind == 1, middle: kind == 2}
let:
  seq: "[a, b, a + b, a + 2 * b, 2 * a + 3 * b, 3 * a + 5 * b, 5 * a + 8 * b]"
  nth: "['fifth', 'sixth', 'seventh']"
  u: n - 3
  v: 2 * n - 7
  last: seq[n - 1]
  shown: slice(seq, 0, n + 1)
  run(s, t, k): s if k == 1 else run(t, s + t, k - 1)
require:
  - a != b and (kind != 1 or a >= 5)

ask: |
  In a sequence, each term after the second is the sum of the two terms before it. The
  {% if kind != 1 %}first term is {{ a }}{% else %}second term is {{ b }}{% endif %} and the
  {{ nth[n - 5] }} term is {{ last }}. What is the
  {% if kind == 0 %}{{ nth[n - 4] }}{% elif kind == 1 %}first{% else %}fourth{% endif %} term?
answer: seq[n] if kind == 0 else a if kind == 1 else seq[3]
check: >-
  first(x for x in 1..20 if run(x, b, n) == last) if kind == 1 else first(run(a, x, n + 1 if
  kind == 0 else 4) for x in 1..20 if run(a, x, n) == last)
plausible: is_integer(given) and (given > last if kind == 0 else 0 < given < last)
space: 2cm
hint: |
  Call the {% if kind != 1 %}second{% else %}first{% endif %} term $x$, and write the later terms
  using $x$.
insight: One unknown term determines the whole sequence.
solution: |
  {% if kind == 1 %}If the first term is $x$, the terms are $x$, ${{ b }}$, $x + {{ b }}$,
  $x + {{ calc(expr="2 * b") }}$, $2x + {{ calc(expr="3 * b") }}${% if n == 6 %},
  $3x + {{ calc(expr="5 * b") }}${% endif %}. So ${{ u }} x + {{ calc(expr="v * b") }} = {{ last }}$
  and $x = {{ a }}$.{% else %}If the second term is $x$, the terms are ${{ a }}$, $x$,
  $x + {{ a }}$, $2x + {{ a }}$, $3x + {{ calc(expr="2 * a") }}${% if n == 6 %},
  $5x + {{ calc(expr="3 * a") }}${% endif %}. So ${{ v }} x + {{ calc(expr="u * a") }} = {{ last }}$
  and $x = {{ b }}$.{% endif %} The sequence begins {{ shown | join(sep=", ") }}, and the term asked
  for is {{ answer }}.
mistakes:
  - answer: last + a if kind == 0 else a + b if kind == 1 else b
    feedback: |
      {% if kind == 0 %}
      Add the two terms just before it, not the first term.
      {% elif kind == 1 %}
      That is the third term.
      {% else %}
      That is the second term.
      {% endif %}
  - answer: 2 * last - seq[n - 2] if kind == 0 else u * a if kind == 1 else a + b
    feedback: |
      {% if kind == 0 %}
      The differences are not constant.
      {% elif kind == 1 %}
      That is ${{ u }} x$, not $x$.
      {% else %}
      That is the third term.
      {% endif %}
  - answer: >-
      last + seq[n] if kind == 0 else abs(b - a) if kind == 1 else a + 3 * (last - a) / (n - 1)
    feedback: |
      {% if kind == 0 %}
      That goes one term too far.
      {% elif kind == 1 %}
      That goes one step too far back.
      {% else %}
      The terms are not evenly spaced.
      {% endif %}
