format: 1
id: two-circles-equal-chords
title: Equal chords in two circles
source: After AIME 1983, Problem 14
topics: [geometry, circles, medians, three-digit, coded]
level: 4.6
minutes: 15

params:
  small: 4..11
  large: small + 1..13
  apart: large..small + large - 2

require:
  - 2 * small >= large
  - small^2 + large^2 != apart^2
  # The line passes well above A.
  - apart^2 < 3 * small^2 + large^2 and square <= 7 * small^2 / 2
  - n > 1 and m < 10000

let:
  heron: >-
    (small + large + apart) * (small + large - apart) * (apart + small - large)
    * (apart + large - small)
  area_squared: heron / 16
  median_squared: (2 * small^2 + 2 * large^2 - apart^2) / 4
  square: 4 * area_squared / median_squared
  m: numerator(square)
  n: denominator(square)
  total: m + n
  x: (apart^2 + small^2 - large^2) / (2 * apart)
  P: "[x, sqrt(small^2 - x^2)]"
  # R is on the larger circle and on the image of the smaller one under a half turn about P, so it
  # is the mirror image of P in the line through those two centers.
  axis: "[2 * P[0] - apart, 2 * P[1]]"
  t: ((P[0] - apart) * axis[0] + P[1] * axis[1]) / (axis[0]^2 + axis[1]^2)
  R: "[2 * (apart + t * axis[0]) - P[0], 2 * t * axis[1] - P[1]]"
  Q: "[2 * P[k] - R[k] for k in 0..1]"
  # The label of P goes in the gap between the circles.
  gap: "[P[0] / small + (P[0] - apart) / large, P[1] / small + P[1] / large]"
  size(U): sqrt(U[0]^2 + U[1]^2)
  coded(v): (numerator(v) + denominator(v)) % 1000

statement: |
  A circle with center $A$ has radius {{ small }}, a circle with center $B$ has radius {{ large }},
  and $AB = {{ apart }}$. The circles cross at two points, one of which is $P$. A line through $P$
  meets the first circle again at $Q$ and the second circle again at $R$, and $P$ is the midpoint of
  $QR$. Write $PQ^2 = \frac{m}{n}$, where $m$ and $n$ are relatively prime positive integers.

figure:
  alt: >-
    Two overlapping circles with centers A and B. Segment QR passes through a crossing point P, with
    Q on the smaller circle and R on the larger.
  draw:
    - {circle: "[0, 0]", radius: small}
    - {circle: "[apart, 0]", radius: large}
    - line: [Q, R]
    - {point: "[0, 0]", label: A, side: below-left}
    - {point: "[apart, 0]", label: B, side: below-right}
    - point: P
    - {text: P, at: "[P[k] + large / 4 * gap[k] / size(gap) for k in 0..1]"}
    - point: Q
    - point: R
    - {text: Q, at: "[Q[k] * (1 + large / (5 * small)) for k in 0..1]"}
    - {text: R, at: "[apart + 1.2 * (R[0] - apart), 1.2 * R[1]]"}

ask: Find the remainder when $m + n$ is divided by 1000.
type: integer
answer: total % 1000
check: coded(sum((R[k] - P[k])^2 for k in 0..1))
plausible: is_integer(given) and 0 <= given < 1000
space: 5cm
hint: Drop perpendiculars to the line from both centers, and from the midpoint of $AB$.
insight: The line with equal chords is perpendicular to the median from $P$ in triangle $APB$.
solution: |
  The perpendiculars from $A$ and $B$ to the line meet it at the midpoints $U$ of $PQ$ and $V$ of
  $PR$. So $P$ is the midpoint of $QR$ exactly when it is the midpoint of $UV$. The perpendicular
  from the midpoint $M$ of $AB$ always lands on the midpoint of $UV$. Thus just one line has the
  property: the line through $P$ perpendicular to $PM$.

  Now $AU$ is parallel to $PM$, so $PU$ is the height of triangle $APM$ on the base $PM$. If
  triangle $APB$ has area $K$, then $APM$ has area $K/2$. So $PU = K/PM$ and $PQ = 2K/PM$.

  The sides of triangle $APB$ are {{ small }}, {{ large }} and {{ apart }}. Heron's formula gives
  $K^2 = {{ area_squared }}$, and the formula for a median gives
  $$PM^2 = \frac{ 2 \cdot {{ small }}^2 + 2 \cdot {{ large }}^2 - {{ apart }}^2 }{4}
  = {{ median_squared }}.$$
  Therefore $PQ^2 = 4K^2/PM^2 = {{ square }}$. Then $m + n = {{ total }}$, and the remainder is
  {{ answer }}.
mistakes:
  - answer: coded(square / 4)
    feedback: That comes from half of the chord. A perpendicular from the center bisects $PQ$.
  - answer: coded(4 * square)
    feedback: That comes from $QR^2$. The question is about $PQ$, which is half as long as $QR$.
  - answer: coded(heron / apart^2)
    feedback: That comes from the common chord, for which $Q$ and $R$ are the same point.
