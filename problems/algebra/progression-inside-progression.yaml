format: 1
id: progression-inside-progression
title: One sequence inside another
topics: [algebra, sequences, short]
level: 3.0
minutes: 5

params:
  kind: [fifth, zero]
  p: [3, 5, 8, 11, 14, 17, 20, 23]
  g: 2..8
  h: 3..18

let:
  q: p + g
  r: q + h
  rate: h / g
  third: h * rate
  fourth: third * rate
  lead: g^2 / (h - g)
  centre: p - lead
  total: r + third + fourth if kind == 'fifth' else 2 * centre - 1
  # With common difference 1, term n is n + offset.
  miss(z): (q + z)^2 - (p + z) * (r + z)
  offset: miss(0) / (miss(0) - miss(1))

require:
  - g < h <= 4 * g
  - is_integer(total) and total >= 9 and (kind == 'zero' or is_integer(third))
  - kind == 'fifth' or total not in [p, q, r]

cases:
  fifth: kind == 'fifth'
  zero: kind == 'zero'

ask: |
  In an increasing arithmetic sequence $a_1, a_2, a_3, \ldots$, the terms $a_{{ p }}$, $a_{{ q }}$ and
  $a_{{ r }}$ are the first three terms of a geometric sequence.
  {% if kind == "fifth" %}
  For what $n$ is $a_n$ the fifth term of that geometric sequence?
  {% else %}
  For what positive integer $n$ is $a_1 + a_2 + \cdots + a_n = 0$?
  {% endif %}
answer: total
check: >-
  (r + offset)^3 / (q + offset)^2 - offset if kind == 'fifth' else first(n for n in 1..60 if n * (n
  + 1) / 2 + n * offset == 0)
plausible: is_integer(given) and given > (r if kind == 'fifth' else 1)
space: 4cm
hint: The gaps between the terms of a geometric sequence are themselves geometric.
insight: The gaps of a geometric sequence have the same ratio as its terms.

solution: |
  Let $d$ be the common difference. The gaps between the three terms are ${{ g }}d$ and ${{ h }}d$.
  The gaps of a geometric sequence grow by its common ratio, so that ratio is ${{ rate }}$.
  {% if kind == "fifth" %}
  The next two gaps are then ${{ third }}d$ and ${{ fourth }}d$, so
  $n = {{ r }} + {{ third }} + {{ fourth }} = {{ answer }}$.
  {% else %}
  So $a_{{ p }} + {{ g }}d = {{ rate }}a_{{ p }}$, which gives $a_{{ p }} = {{ tidy(expr="lead*d") }}$. The first $n$
  terms have the average
  $$a_{{ p }} + \left(\frac{n + 1}{2} - {{ p }}\right)d.$$
  This is 0 when $\frac{n + 1}{2} = {{ p }} - {{ lead }}$, so $n = {{ answer }}$.
  {% endif %}

mistakes:
  - answer: r + floor(third) if kind == 'fifth' else floor(centre)
    feedback: >-
      {% if kind == "fifth" %}That is the fourth term.{% else %}That is about where the terms change
      sign. The sum reaches 0 later.{% endif %}
  - answer: total + 1
    feedback: Term $n$ is $n - 1$ steps from the first term.
  - answer: r + 5 * h - 3 * g if kind == 'fifth' else 2 * p - 1
    feedback: >-
      {% if kind == "fifth" %}The gaps grow by a constant factor, not by a constant amount.{% else
      %}That would make $a_{{ p }}$ equal to 0.{% endif %}
  - answer: floor(total + fourth * rate) if kind == 'fifth' else floor(2 * (p + lead)) - 1
    feedback: >-
      {% if kind == "fifth" %}That goes one term too far.{% else %}The terms change sign before
      $a_{{ p }}$, not after it.{% endif %}
