format: 1
id: solution-intervals-length
title: The length of a solution set
topics: [algebra, inequalities, vieta, three-digit, short]
level: 4.2
minutes: 12

params:
  kind: [band, absolute, above]
  tops: [[1, 2, 4], [2, 3, 5], [3, 1, 7], [4, 5, 2], [6, 2, 5], [5, 7, 3]]
  poles: [[1, 3, 8], [2, 5, 9], [4, 7, 12]]
  c: [7, 9, 12, 20]

let:
  weights: "[t * p for t, p in zip(tops, poles)] if kind == 'above' else tops"
  weight: sum(weights)
  d: c // 3
  over: 1 + c % 2
  bound: sum(tops) + over
  total: >-
    (c - d) * weight if kind == 'band' else 2 * c * weight if kind == 'absolute' else weight / over
  value(x): sum(t * (x if kind == 'above' else 1) / (x - p) for t, p in zip(tops, poles))
  # Bisection on a branch where the left side falls.
  cross(lo, hi, y): >-
    (lo + hi) / 2 if hi - lo < 1/16 else cross((lo + hi) / 2, hi, y) if value((lo + hi) / 2) > y
    else cross(lo, (lo + hi) / 2, y)
  right(y): sum(cross(lo, hi, y) for lo, hi in zip(poles, slice(poles, 1) + [512]))
  left(y): sum(cross(lo, hi, y) for lo, hi in zip([-512] + slice(poles, 0, 2), poles))

require:
  - is_integer(total)

cases:
  band: kind == 'band'
  absolute: kind == 'absolute'
  above: kind == 'above'

ask: |
  The real numbers $x$ that satisfy
  $${% if kind == "band" %}\frac{1}{{ c }} \le {% elif kind == "absolute" %}\left| {% endif %}
  {%- for j in [0, 1, 2] %}{% if j > 0 %} + {% endif %}\frac{ {{ tops[j] }}{% if kind == "above" %}x{% endif %} }{x - {{ poles[j] }}}{% endfor %}
  {%- if kind == "band" %} \le \frac{1}{{ d }}{% elif kind == "absolute" %} \right| \ge \frac{1}{{ c }}{% else %} \ge {{ bound }}{% endif %}$$
  form several intervals that do not overlap. What is the sum of the lengths of these intervals?
answer: total
check: >-
  round(right(bound) - sum(poles) if kind == 'above' else right(1 / c) - (right(1 / d) if kind ==
  'band' else left(-1 / c)))
plausible: given > 0
space: 5cm
hint: >-
  Sketch the graph. You need only the sum of the intervals' endpoints, not the endpoints themselves.
insight: The endpoints are the roots of a cubic, and Vieta's formulas give their sum.

solution: |
  {% if kind == "above" %}
  Since $\frac{ax}{x - b} = a + \frac{ab}{x - b}$, the inequality says that $F(x) \ge {{ over }}$, where
  {% else %}
  Let
  {% endif %}
  $$F(x) = {% for j in [0, 1, 2] %}{% if j > 0 %} + {% endif %}\frac{ {{ weights[j] }} }{x - {{ poles[j] }}}{% endfor %}.$$
  To the right of each of {{ poles | list }}, the graph of $F$ falls from $+\infty$: to $-\infty$ on the first two branches,
  and toward 0 on the last. To the left of all three, $F$ is negative. So for $y > 0$, the solutions of
  $F(x) \ge y$ form three intervals, each from one of these numbers to a root of $F(x) = y$.

  Clearing the fractions in $F(x) = y$ gives a cubic that begins
  $yx^3 - ({{ calc(expr="sum(poles)") }}y + {{ weight }})x^2$. Its roots add up to
  ${{ calc(expr="sum(poles)") }} + \frac{{ weight }}{y}$, so the three intervals have total length $\frac{{ weight }}{y}$.
  {% if kind == "above" %}
  With $y = {{ over }}$, this is {{ answer }}.
  {% elif kind == "band" %}
  Remove the intervals for $y = \frac{1}{{ d }}$ from those for $y = \frac{1}{{ c }}$. The length that remains is
  ${{ weight }}({{ c }} - {{ d }}) = {{ answer }}$.
  {% else %}
  For $y = \frac{1}{{ c }}$ that is {{ c * weight }}. In the same way, $F(x) \le -\frac{1}{{ c }}$ holds on intervals to the left of
  the three numbers, with the same total length. The sum is {{ answer }}.
  {% endif %}

mistakes:
  - answer: total + sum(poles)
    feedback: Subtract the intervals' left endpoints from their right endpoints.
  - answer: c * weight if kind != 'above' else sum(tops)
    feedback: >-
      {% if kind == "above" %}Divide out each fraction first. Its numerator changes.{% else %}That
      accounts for only one of the two bounds.{% endif %}
  - answer: >-
      (c + d) * weight if kind == 'band' else 2 * weight if kind == 'absolute' else weight * bound
    feedback: The length depends on the bound through its reciprocal, once for each bound.
  - answer: abs(total - sum(poles))
    feedback: >-
      The sum of the roots already includes the three numbers where the fractions are undefined.
