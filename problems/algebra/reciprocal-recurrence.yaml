format: 1
id: reciprocal-recurrence
title: A recurrence upside down
topics: [algebra, sequences, recurrences, short]
level: 3.3
minutes: 6

params:
  kind: [growing, products, shifted]
  c: 2..6
  k: 2..5
  last: [12, 15, 20, 24, 25, 30]

let:
  start: c + k if kind == 'shifted' else c
  before: last - 1
  next: last + 1
  steps: last * before / 2
  flipped(j): >-
    1 / c + k * j * (j - 1) / 2 if kind == 'growing' else 1 / c + k * (j - 1) if kind == 'products'
    else 1 / k + (j - 1) / c
  value(j): >-
    1 / flipped(j) if kind == 'growing' else (c - 1 / flipped(j + 1)) / k if kind == 'products' else
    c + 1 / flipped(j)
  end: flipped(next if kind == 'products' else last)
  tail: 1 / end
  total: value(last)
  term(j): start if j == 1 else step(term(j - 1), j - 1)
  step(x, j): >-
    2 * c - c^2 / x if kind == 'shifted' else x / (1 + k * x * (j if kind == 'growing' else 1))

require:
  - not is_integer(total)

ask: |
  A sequence has $a_1 = {{ start }}$ and
  {% if kind == "shifted" %}
  $$a_{n+1} = {{ 2 * c }} - \frac{ {{ c * c }} }{a_n}$$
  {% else %}
  $$a_{n+1} = \frac{a_n}{1 + {{ k }}{% if kind == "growing" %}n{% endif %}a_n}$$
  {% endif %}
  for every positive integer $n$. What is
  {% if kind == "products" %}$a_1a_2 + a_2a_3 + \cdots + a_{{ last }}a_{{ next }}$?{% else %}$a_{{ last }}$?{% endif %}
direction: Express your answer as a common fraction.
answer: total
check: sum(term(j) * term(j + 1) for j in 1..last) if kind == 'products' else term(last)
plausible: given > 0 and (kind == 'products' or given < start)
space: 4cm
hint: Look at the reciprocals of the terms, or of their distances from a value that the rule fixes.
insight: The reciprocals follow a rule of repeated addition.

solution: |
  {% if kind == "growing" %}
  Taking reciprocals gives $\frac{1}{a_{n+1}} = \frac{1}{a_n} + {{ k }}n$. So
  $$\frac{1}{a_{{ last }}} = \frac{1}{{ c }} + {{ k }}(1 + 2 + \cdots + {{ before }}) = {{ end }},$$
  and $a_{{ last }} = {{ answer }}$.
  {% elif kind == "products" %}
  Taking reciprocals gives $\frac{1}{a_{n+1}} = \frac{1}{a_n} + {{ k }}$. So
  $\frac{1}{a_{{ next }}} = \frac{1}{{ c }} + {{ last }} \cdot {{ k }} = {{ end }}$. Clearing the fraction
  in the rule gives ${{ k }}a_na_{n+1} = a_n - a_{n+1}$, so the sum telescopes to
  $$\frac{a_1 - a_{{ next }}}{{ k }} = \frac{1}{{ k }}\left({{ c }} - {{ tail }}\right) = {{ answer }}.$$
  {% else %}
  The rule leaves {{ c }} fixed, so look at $b_n = a_n - {{ c }}$. It satisfies
  $b_{n+1} = \frac{ {{ c }}b_n }{b_n + {{ c }}}$, that is,
  $\frac{1}{b_{n+1}} = \frac{1}{b_n} + \frac{1}{{ c }}$. Since $b_1 = {{ k }}$,
  $$\frac{1}{b_{{ last }}} = \frac{1}{{ k }} + {{ before }} \cdot \frac{1}{{ c }} = {{ end }}.$$
  So $a_{{ last }} = {{ c }} + {{ tail }} = {{ answer }}$.
  {% endif %}

mistakes:
  - answer: value(last + 1)
    feedback: That takes one step too many.
  - answer: value(last - 1)
    feedback: That takes one step too few.
  - answer: >-
      1 / (c + k * steps) if kind == 'growing' else (c - 1 / (c + k * last)) / k if kind ==
      'products' else c + 1 / (k + before / c)
    feedback: Take the reciprocal of the starting value too.
  - answer: >-
      1 / (1 / c + k * before) if kind == 'growing' else k * total if kind == 'products' else tail
    feedback: >-
      {% if kind == "growing" %}The reciprocal grows by ${{ k }}n$, not by {{ k }}.{% elif kind ==
      "products" %}The differences of the terms are {{ k }} times the products.{% else %}That is the
      amount by which the term exceeds {{ c }}.{% endif %}
