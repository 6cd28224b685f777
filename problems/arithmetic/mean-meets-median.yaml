format: 1
id: mean-meets-median
title: When the mean is the median
topics: [arithmetic, data, mean-median-range, short]
level: 2.9
minutes: 5

params:
  kind: [sum, spread]
  a: 1..6
  b: 5..12
  c: 9..22
  d: range(14, 30, 2)
let:
  s: a + b + c + d
  low: 5 * b - s
  middle: s / 4
  high: 5 * c - s
  found: "[x for x in [5 * m - s for m in a..d] if median([a, b, c, d, x]) == mean([a, b, c, d, x])]"
require:
  - a < b and b + 2 <= c and c < d and s % 4 == 0
  - low < b and high > c
cases:
  sum: kind == 'sum'
  spread: kind == 'spread'

ask: |
  The mean of the five numbers {{ a }}, {{ b }}, {{ c }}, {{ d }} and $x$ equals their median. What
  is the {% if kind == 'sum' %}sum of all{% else %}positive difference between the greatest and
  least{% endif %} possible values of $x$?
answer: low + middle + high if kind == 'sum' else high - low
check: sum(found) if kind == 'sum' else max(found) - min(found)
plausible: is_integer(given)
space: 3cm
hint: The median depends on where $x$ falls among the other numbers.
insight: >-
  The median is the second number, the third number or $x$ itself, and each case gives one equation.
solution: |
  The mean is $\frac{ {{ s }} + x }{5}$. If $x \le {{ b }}$, the median is {{ b }}, which gives
  $x = {{ low }}$. If $x \ge {{ c }}$, the median is {{ c }}, which gives $x = {{ high }}$. In
  between, the median is $x$, so $5x = {{ s }} + x$ and $x = {{ middle }}$. Each value lies in the
  range for its case.
  {% if kind == 'sum' %}
  Their sum is ${{ answer }}$.
  {% else %}
  The difference is ${{ high }} - {{ low }} = {{ answer }}$.
  {% endif %}
mistakes:
  - answer: low + high if kind == 'sum' else high - middle
    feedback: >-
      {% if kind == 'sum' %}The median can also be $x$ itself.{% else %}There is a smaller value,
      for which the median is {{ b }}.{% endif %}
  - answer: middle + high if kind == 'sum' else middle - low
    feedback: >-
      {% if kind == 'sum' %}There is also a value for which the median is {{ b }}.{% else %}There is
      a larger value, for which the median is {{ c }}.{% endif %}
  - answer: low + middle + high + 5 * d - s if kind == 'sum' else 5 * (d - b)
    feedback: The median of the five numbers cannot be {{ d }}.
  - answer: high
    feedback: That is only the greatest value of $x$.
