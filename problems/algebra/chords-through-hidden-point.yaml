format: 1
id: chords-through-hidden-point
title: Two chords from one point
topics: [algebra, conics, precalculus, three-digit, coded]
level: 4.7
minutes: 16

params:
  kind: 1..3
  shape: [[1, 2], [1, 3], [1, 4], [2, 3], [3, 1], [4, 1]]
  x0: 1..4
  y0: 1..3
  k: "[[-1], [-2, -3], [-1, -2, 3]][kind - 1]"

let:
  a: shape[0]
  b: shape[1]
  g: a * x0^2 + b * y0^2
  s: 2 * a * x0
  t: 2 * b * y0
  Q: "[s / (k * b - a), -k * t / (k * b - a)] if kind < 3 else [-t / (k * b), -(s + k * t) / (k * b)]"
  X: Q[0]
  Y: Q[1]
  square: X^2 + Y^2
  m: numerator(square)
  n: denominator(square)
  coded(x): numerator(x) + denominator(x)
  # The line through Q perpendicular to PQ cuts the ellipse twice.
  crosses: g * (X^2 / a + Y^2 / b) > (X * x0 + Y * y0 + square)^2
  # Two actual chords meet at the fixed point.
  other(w): "[x0 - (s + t * w) / (a + b * w^2), y0 - w * (s + t * w) / (a + b * w^2)]"
  partner(w): k / w if kind < 3 else k - w
  fixed: intersection(other(5), other(partner(5)), other(7/3), other(partner(7/3)))

require:
  - n > 1 and m + n <= 999 and crosses
  # That line passes through neither P's mirror image nor P, so both slopes exist.
  - -2 * y0 * Y != square

statement: |
  The point $P = ({{ x0 }}, {{ y0 }})$ lies on the ellipse ${{ a }}x^2 + {{ b }}y^2 = {{ g }}$. Two
  other points $A$ and $B$ move on the ellipse so that
  {% if kind == 1 %}
  $\angle APB = 90^\circ$.
  {% else %}
  the slopes of lines $PA$ and $PB$ have a {% if kind == 2 %}product{% else %}sum{% endif %} of ${{ k }}$.
  {% endif %}
  The square of the greatest possible distance from $P$ to line $AB$ is $\frac{m}{n}$, where $m$ and
  $n$ are relatively prime positive integers.

ask: Find $m + n$.
answer: m + n
check: coded((fixed[0] - x0)^2 + (fixed[1] - y0)^2)
type: integer
space: 8cm
hint: Move the origin to $P$, and show that line $AB$ always passes through one point.
insight: The condition on the slopes is linear in the coefficients of line $AB$, so the line has a fixed point.
solution: |
  Move the origin to $P$. The ellipse becomes ${% if a > 1 %}{{ a }}{% endif %}X^2 + {% if b > 1 %}{{ b }}{% endif %}Y^2 + {{ s }}X + {{ t }}Y = 0$, and
  line $AB$ is $uX + vY = 1$ for some $u$ and $v$. Both $A$ and $B$ satisfy
  $${% if a > 1 %}{{ a }}{% endif %}X^2 + {% if b > 1 %}{{ b }}{% endif %}Y^2 + ({{ s }}X + {{ t }}Y)(uX + vY) = 0.$$
  Dividing by $X^2$ shows that the slopes $w$ of $PA$ and $PB$ are the roots of
  $$({{ b }} + {{ t }}v)w^2 + ({{ t }}u + {{ s }}v)w + ({{ a }} + {{ s }}u) = 0.$$
  {% if kind == 1 %}
  The angle is right when the slopes have a product of $-1$, or when one line is vertical and the
  other horizontal, which makes the first and last coefficients 0.
  Either way those two coefficients add up to 0, that is,
  {% else %}
  By Vieta's formulas, their {% if kind == 2 %}product{% else %}sum{% endif %} is ${{ k }}$ exactly when
  {% endif %}
  ${{ tidy(expr="X*u + Y*v") }} = 1$. This says that line $AB$ passes through the fixed point
  $Q = \left({{ X }}, {{ Y }}\right)$.

  So the distance from $P$ to the line is at most $PQ$. The line through $Q$ perpendicular to $PQ$
  does cut the ellipse twice, so the distance $PQ$ is reached. Its square is ${{ square }}$, and
  $m + n = {{ answer }}$.
mistakes:
  - answer: coded((X + x0)^2 + (Y + y0)^2)
    feedback: That measures from the center of the ellipse to the fixed point, not from $P$.
  - answer: coded(square / 4)
    feedback: Moving the origin gives linear terms with a factor of 2.
  - answer: m
    feedback: That is only the numerator. Add the denominator.
