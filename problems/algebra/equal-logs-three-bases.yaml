format: 1
id: equal-logs-three-bases
title: Equal logarithms in three bases
topics: [algebra, logarithms, precalculus, short]
level: 3.3
minutes: 5

params:
  kind: 1..3
  pair: [[2, 3], [3, 4], [2, 5], [3, 5]]
  a: 2..9
  b: 1..5

let:
  u: pair[0]
  v: pair[1]
  low: u^2
  mid: u * v
  high: v^2
  root: (b + sqrt(b^2 + 4 * a)) / 2
  r: root / a if kind == 3 else root
  value: r^2 if kind == 2 else r
  # With x = 1, the power of the middle base is the geometric mean of the other two.
  candidates: >-
    solve(y^2 == a + b * y, y) if kind == 1
    else solve((y - a)^2 == b^2 * y, y) if kind == 2
    else solve(y * (a * y - b) == 1, y)

require:
  - not is_integer(root) and (kind != 2 or b > 1)

ask: |
  Positive real numbers $x$ and $y$ satisfy
  {% if kind == 1 %}
  $$\log_{{low}} x = \log_{{mid}} y = \log_{{high}} ({{ a }}x + {{ b }}y).$$
  {% elif kind == 2 %}
  $$\log_{{low}} x = \log_{{high}} y = \log_{{mid}} \frac{y - {{ a }}x}{{b}}.$$
  {% else %}
  $$\log_{{mid}} x = \log_{{high}} y = \log_{{low}} ({{ a }}y - {{ b }}x).$$
  {% endif %}
  What is $\dfrac{y}{x}$?
direction: Express your answer in simplest radical form.
answer: value
check: max(y for y in candidates)
plausible: given > 0
space: 4cm
hint: Call the common value $t$, and write each argument as a power.
insight: The three bases form a geometric sequence, so the equation is a quadratic in disguise.
solution: |
  Call the common value $t$, and let $r = \left(\frac{{v}}{{u}}\right)^t$.
  {% if kind == 1 %}
  Then $x = {{ low }}^t$, $y = {{ mid }}^t$ and
  ${{ a }}x + {{ b }}y = {{ high }}^t$. Dividing the last equation by ${{ low }}^t$ gives
  ${{ a }} + {{ b }}r = r^2$.
  {% elif kind == 2 %}
  Then $x = {{ low }}^t$, $y = {{ high }}^t$ and
  $y - {{ a }}x = {{ b }} \cdot {{ mid }}^t$. Dividing the last equation by ${{ low }}^t$ gives
  $r^2 - {{ a }} = {{ b }}r$.
  {% else %}
  Then $x = {{ mid }}^t$, $y = {{ high }}^t$ and
  ${{ a }}y - {{ b }}x = {{ low }}^t$. Dividing the last equation by ${{ low }}^t$ gives
  ${{ a }}r^2 - {{ b }}r = 1$.
  {% endif %}
  Since $r$ is positive, $r = {{ r }}$. Therefore
  $\frac{y}{x} = {% if kind == 2 %}r^2{% else %}r{% endif %} = {{ answer }}$.
mistakes:
  - answer: 1 / value
    feedback: That is $x/y$.
  - answer: r if kind == 2 else r^2
    feedback: Compare the bases that go with $x$ and $y$ to see which power of $r$ their ratio is.
  - answer: (r - b)^2 if kind == 2 else (root - b) / (a if kind == 3 else 1)
    feedback: Check the sign of the linear term in the quadratic.
  - answer: 4 * value if kind == 2 else 2 * value
    feedback: Remember the 2 in the denominator of the quadratic formula.
