format: 1
id: circle-in-corner-contact
title: Where two circles touch
topics: [geometry, circles, inversion, three-digit, coded]
level: 5.5
minutes: 25

params:
  c: 4..12
  b: c + 1..14
  a: 5..15

require:
  - (a + b + c) % 2 == 0
  - a != b and a != c
  - 2 * min(a, c) >= max(a, b)
  - 4 * a^2 < 5 * (b^2 + c^2) and 4 * b^2 < 5 * (a^2 + c^2)
  - a^2 != b^2 + c^2 and b^2 != a^2 + c^2
  - n > 1 and m < 50000

let:
  s: (a + b + c) / 2
  be: s - c
  ec: s - b
  cevian(u, v): (b^2 * u + c^2 * v) / a - u * v
  ae_squared: cevian(be, ec)
  power: b * c
  square: power^2 / ae_squared
  m: numerator(square)
  n: denominator(square)
  total: m + n
  coded(v): (numerator(v) + denominator(v)) % 1000

  # Coordinates. The small circle has center J = A + t * w, on the bisector, and radius t * sine.
  x: (a^2 + c^2 - b^2) / (2 * a)
  y: sqrt(c^2 - x^2)
  A: "[x, y]"
  B: "[0, 0]"
  C: "[a, 0]"
  O: "[a / 2, (c^2 - a * x) / (2 * y)]"
  big: b * c / (2 * y)
  sine: a * y / (b * c)
  w: "[(B[k] - A[k]) / c + (C[k] - A[k]) / b for k in 0..1]"
  t: 2 * (sum(w[k] * (O[k] - A[k]) for k in 0..1) - big * sine) / (w[0]^2 + w[1]^2 - sine^2)
  J: "[A[k] + t * w[k] for k in 0..1]"
  T: "[O[k] + (J[k] - O[k]) * big / (big - t * sine) for k in 0..1]"
  outside(U): "[O[k] + 1.14 * (U[k] - O[k]) for k in 0..1]"

statement: |
  Triangle $ABC$ has $AB = {{ c }}$, $BC = {{ a }}$ and $CA = {{ b }}$, and is inscribed in circle
  $\Omega$. A circle $\omega$ is tangent to sides $AB$ and $AC$, and is internally tangent to
  $\Omega$ at $T$. Write $AT^2 = \frac{m}{n}$, where $m$ and $n$ are relatively prime positive
  integers.

figure:
  alt: >-
    Triangle ABC in its circumcircle. A smaller circle touches AB and AC, and touches the
    circumcircle at T, on the arc BC that does not contain A.
  width: 5cm
  draw:
    - {circle: O, radius: big}
    - {circle: J, radius: t * sine}
    - polygon: [A, B, C]
    - line: [A, T]
      style: dashed
    - point: T
    - {text: A, at: outside(A)}
    - {text: B, at: outside(B)}
    - {text: C, at: outside(C)}
    - {text: T, at: outside(T)}

ask: Find the remainder when $m + n$ is divided by 1000.
type: integer
answer: total % 1000
check: coded(sum((T[k] - A[k])^2 for k in 0..1))
plausible: is_integer(given) and 0 <= given < 1000
space: 5cm
hint: Look for a transformation centered at $A$ that exchanges $\Omega$ and line $BC$.
insight: An inversion at $A$ with a reflection swaps $B$ and $C$, and makes $\omega$ an excircle.
solution: |
  Invert about $A$ with radius $\sqrt{AB \cdot AC}$, and then reflect in the bisector of angle $A$.
  This map exchanges $B$ and $C$, and so exchanges rays $AB$ and $AC$. It takes $\Omega$, a circle
  through $A$, to line $BC$. It takes the inside of $\Omega$ to the side of $BC$ away from $A$.

  The map keeps tangency. So the image of $\omega$ is a circle tangent to rays $AB$ and $AC$ and to
  line $BC$, on the side away from $A$. That is the excircle opposite $A$. The image of $T$ is the
  point $E$ where this excircle touches $BC$, and therefore
  $AT \cdot AE = AB \cdot AC = {{ power }}$.

  The two tangents from $A$ to the excircle are equal, and have lengths $AB + BE$ and $AC + CE$.
  Each is thus half of the perimeter, which is {{ s }}. So $BE = {{ be }}$ and $CE = {{ ec }}$.
  Stewart's theorem gives
  $$AE^2 = \frac{ {{ b }}^2 \cdot {{ be }} + {{ c }}^2 \cdot {{ ec }} }{ {{ a }} }
  - {{ be }} \cdot {{ ec }} = {{ ae_squared }}.$$
  Hence $AT^2 = {{ power }}^2 \div {{ ae_squared }} = {{ square }}$. Then $m + n = {{ total }}$, and
  the remainder is {{ answer }}.
mistakes:
  - answer: coded(power^2 / cevian(ec, be))
    feedback: That uses the incircle's point of contact. The image of $\omega$ is the excircle.
  - answer: coded(power^2 / cevian(a * c / (b + c), a * b / (b + c)))
    feedback: That puts $T$ on the bisector of angle $A$, which is true only when $AB = AC$.
  - answer: coded(ae_squared)
    feedback: That comes from the distance to the excircle's point of contact. Invert it back.
