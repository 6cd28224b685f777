format: 1
id: log-circle-arcs
title: Squares of two logarithms
topics: [algebra, logarithms, optimization, precalculus, three-digit, short]
level: 4.5
minutes: 14

params:
  c: [8, 12, 16, 18, 20, 24, 30, 36]
  u1: 1..5
  v1: 1..5
  powers: [[1, 2], [2, 1], [2, 3], [3, 2], [3, 4], [4, 3], [1, 3]]

let:
  m: powers[0]
  n: powers[1]
  u2: c / u1
  v2: c / v1
  s: u1 + u2
  t: v1 + v2
  p: s / 2
  q: t / 2
  r2: p^2 + q^2 - c
  middle: m * p + n * q
  reach2: r2 * (m^2 + n^2)
  top: middle + sqrt(reach2)
  bottom: middle - sqrt(reach2)
  inside: m^2 * r2 <= p^2 * (m^2 + n^2) and n^2 * r2 <= q^2 * (m^2 + n^2)
  near_low: bottom if inside else min(m * u1, n * v1)
  near_high: max(m * u1, n * v1)
  far_low: min(m * u2, n * v2)
  start: ceil(near_low)
  stop: floor(top)
  near: near_high - start + 1
  far: stop - far_low + 1
  # On the line mu + nv = k, the circle's equation times n^2 is a quadratic in u.
  meets(A, B, C, w): >-
    C * (A * w^2 + B * w + C) <= 0 or (C > 0 and 0 < -B < 2 * A * w and B^2 >= 4 * A * C)

require:
  - u1 < v1 and c % u1 == 0 and c % v1 == 0 and v1^2 < c and u2 <= 20
  - far_low - near_high >= 3

ask: |
  Real numbers $x \ge 1$ and $y \ge 1$ satisfy
  $$(\log_2 x)^2 + (\log_2 y)^2 + {{ c }} = \log_2 \left(x^{{s}} y^{{t}}\right).$$
  How many different integers are possible values of $\log_2 ({{ tidy(expr="x^m * y^n") }})$?
answer: near + far
check: >-
  len([k for k in 0..2 * (m * s + n * t)
  if meets(m^2 + n^2, t * m * n - s * n^2 - 2 * k * m, k^2 - t * n * k + c * n^2, k / m)])
plausible: given > 0
type: integer
space: 7cm
hint: Plot $(\log_2 x, \log_2 y)$. Which parts of the curve are allowed?
insight: The logarithms lie on two separate arcs of a circle, and each arc gives an interval of values.
solution: |
  Let $u = \log_2 x \ge 0$ and $v = \log_2 y \ge 0$. The equation becomes
  $$\left(u - {{ p }}\right)^2 + \left(v - {{ q }}\right)^2 = {{ r2 }},$$
  and we want the integer values of $L = {{ m }}u + {{ n }}v$. This circle meets the axes at
  $u = {{ u1 }}$, $u = {{ u2 }}$, $v = {{ v1 }}$ and $v = {{ v2 }}$, so two separate arcs of it lie
  in the first quadrant. On the whole circle, $L$ is greatest and least at the ends of the diameter
  in the direction $({{ m }}, {{ n }})$, where it is ${{ top }}$ and ${{ bottom }}$.

  The far arc joins $({{ u2 }}, 0)$ to $(0, {{ v2 }})$ and holds the greatest point. On it $L$ runs
  from {{ far_low }}, at one end, up to ${{ top }}$. That gives the integers {{ far_low }} to {{ stop }}.

  The near arc joins $({{ u1 }}, 0)$ to $(0, {{ v1 }})$.
  {% if inside %}
  The least point has no negative coordinate, so it is on this arc, and $L$ runs from
  ${{ bottom }}$ up to {{ near_high }}, at one end.
  {% else %}
  The least point has a negative coordinate, so on this arc $L$ runs between its values at the two
  ends, {{ near_low }} and {{ near_high }}.
  {% endif %}
  That gives {{ near | count(of="more integer") }}.

  The count is ${{ far }} + {{ near }} = {{ answer }}$.
mistakes:
  - answer: stop - ceil(bottom) + 1
    feedback: That uses the whole circle. Both logarithms must be at least 0.
  - answer: stop - start + 1
    feedback: The allowed points form two separate arcs, and some values between are skipped.
  - answer: far
    feedback: A second arc, near the origin, also lies in the first quadrant.
  - answer: near + far - 2
    feedback: The ends of the arcs are allowed, since $x$ or $y$ may equal 1.
