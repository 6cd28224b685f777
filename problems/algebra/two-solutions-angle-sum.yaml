format: 1
id: two-solutions-angle-sum
title: Two solutions of one equation
topics: [algebra, trigonometry, precalculus, short]
level: 3.4
minutes: 5

params:
  kind: 1..4
  a: 2..8
  b: 2..8
  c: 1..6

let:
  n: a^2 + b^2
  value: "[(a^2 - b^2) / n, 2 * a * b / n, 2 * c^2 / n - 1, (c^2 - a^2) / n][kind - 1]"
  half: c^2 / n
  # Where the line ax + by = c meets the unit circle.
  points: "[[(c - b * y) / a, y] for y in solve((c - b * y)^2 + a^2 * y^2 == a^2, y)]"
  P: points[0]
  Q: points[1]

require:
  - a != b and c^2 < n and gcd([a, b, c]) == 1 and c != a
  - 0 < abs(value) < 0.9

ask: |
  The equation ${{ a }}\cos x + {{ b }}\sin x = {{ c }}$ has two solutions $\alpha$ and $\beta$ with
  $0 \le \alpha < \beta < 2\pi$. What is
  {% if kind == 1 %}$\cos(\alpha + \beta)${% elif kind == 2 %}$\sin(\alpha + \beta)${% elif kind == 3 %}$\cos(\alpha - \beta)${% else %}$\sin\alpha \sin\beta${% endif %}?
direction: Express your answer as a common fraction.
answer: value
check: >-
  [P[0] * Q[0] - P[1] * Q[1], P[1] * Q[0] + P[0] * Q[1], dot(P, Q), P[1] * Q[1]][kind - 1]
plausible: -1 < given < 1
space: 4cm
hint: Write the left side as a single cosine.
insight: The two solutions lie symmetrically about the angle at which the left side is greatest.
solution: |
  Choose $\varphi$ with $\cos\varphi = \frac{{a}}{\sqrt{{n}} }$ and
  $\sin\varphi = \frac{{b}}{\sqrt{{n}} }$. The equation says
  $\cos(x - \varphi) = \frac{{c}}{\sqrt{{n}} }$. So, up to multiples of $2\pi$, the solutions are
  $\varphi + \delta$ and $\varphi - \delta$, where $\cos^2\delta = {{ half }}$. Then
  {% if kind == 1 %}
  $$\cos(\alpha + \beta) = \cos 2\varphi = \cos^2\varphi - \sin^2\varphi = {{ answer }}.$$
  {% elif kind == 2 %}
  $$\sin(\alpha + \beta) = \sin 2\varphi = 2\sin\varphi\cos\varphi = {{ answer }}.$$
  {% elif kind == 3 %}
  $$\cos(\alpha - \beta) = \cos 2\delta = 2\cos^2\delta - 1 = {{ answer }}.$$
  {% else %}
  $$\sin\alpha\sin\beta = \frac{\cos 2\delta - \cos 2\varphi}{2} = \cos^2\delta - \cos^2\varphi
  = {{ answer }}.$$
  {% endif %}
mistakes:
  - answer: -value
    feedback: Check the signs in the double-angle formula and in the shift.
  - answer: "[2 * a * b / n, (a^2 - b^2) / n, (a^2 - b^2) / n, (c^2 - b^2) / n][kind - 1]"
    feedback: Keep track of which is the sine and which the cosine, and of the sum and the difference.
  - answer: value / 2
    feedback: A factor of 2 was lost in a double-angle or product formula.
