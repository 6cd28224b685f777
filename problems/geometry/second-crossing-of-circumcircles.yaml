format: 1
id: second-crossing-of-circumcircles
title: Where two circumcircles cross again
topics: [geometry, circles, spiral-similarity, three-digit, coded]
level: 5.1
minutes: 22

params:
  kind: [incircle, bisectors, thirds]
  c: 4..12
  b: 6..18
  a: 5..18

require:
  - c + 2 <= b < 2 * c and a != b and a != c and -1/5 <= cosine <= 2/3
  - kind != 'incircle' or (a + b + c) % 2 == 0
  - a^2 + 1.3 * c^2 > b^2 and n > 1 and m + n < 20000 and 16 * value > c^2

cases:
  incircle: kind == 'incircle'
  bisectors: kind == 'bisectors'
  thirds: kind == 'thirds'

let:
  s: (a + b + c) / 2
  cosine: (b^2 + c^2 - a^2) / (2 * b * c)
  bf: s - b if kind == 'incircle' else a * c / (a + b) if kind == 'bisectors' else c / 3
  ce: s - c if kind == 'incircle' else a * b / (a + c) if kind == 'bisectors' else 2 * b / 3
  p: numerator(bf / ce)
  q: denominator(bf / ce)
  third(j, k): j^2 + k^2 - 2 * j * k * cosine
  of(j, k): (b * j - c * k)^2 / third(j, k)
  base2: third(p, q)
  value: of(p, q)
  m: numerator(value)
  n: denominator(value)
  coded(t): (numerator(t) + denominator(t)) % 1000
  x: (a^2 + c^2 - b^2) / (2 * a)
  A: "[x, sqrt(c^2 - x^2)]"
  B: "[0, 0]"
  C: "[a, 0]"
  F: "[t * bf / c for t in A]"
  E: "[C[k] + (A[k] - C[k]) * ce / b for k in 0..1]"
  turned(U, V): "[(U[0] + V[0]) / 2 + V[1] - U[1], (U[1] + V[1]) / 2 - V[0] + U[0]]"
  center(U, V): intersection(midpoint(A, U), turned(A, U), midpoint(A, V), turned(A, V))
  O: center(B, C)
  J: center(F, E)
  # S is the mirror image of A in the line through the two centers.
  foot: intersection(O, J, A, [A[0] + J[1] - O[1], A[1] - J[0] + O[0]])
  S: "[2 * foot[k] - A[k] for k in 0..1]"
  outside(U): "[O[k] + 1.17 * (U[k] - O[k]) for k in 0..1]"

figure:
  alt: Triangle ABC in its circumcircle. The circle through A, E and F crosses it again at S.
  width: 4cm
  draw:
    - {circle: O, radius: norm(O)}
    - {circle: J, radius: "distance(J, A)"}
    - polygon: [A, B, C]
    - point: S
    - {point: E, label: E, side: right}
    - {point: F, label: F, side: below-right}
    - {text: A, at: outside(A)}
    - {text: B, at: outside(B)}
    - {text: C, at: outside(C)}
    - {text: S, at: outside(S)}

ask: |
  Triangle $ABC$ has $AB = {{ c }}$, $BC = {{ a }}$ and $CA = {{ b }}$.
  {% if kind == "incircle" %}
  Its incircle touches $AC$ at $E$ and $AB$ at $F$.
  {% elif kind == "bisectors" %}
  The bisectors of angles $B$ and $C$ meet the opposite sides at $E$ and $F$.
  {% else %}
  Points $E$ and $F$ lie on sides $AC$ and $AB$, with $CE = 2 \cdot EA$ and $AF = 2 \cdot FB$.
  {% endif %}
  The circumcircles of triangles $ABC$ and $AEF$ meet at $A$ and at another point $S$. Write
  $AS^2 = \frac{m}{n}$, where $m$ and $n$ are relatively prime positive integers. What is the
  remainder when $m + n$ is divided by 1000?
answer: (m + n) % 1000
check: coded(sum((S[k] - A[k])^2 for k in 0..1))
type: integer
space: 7cm
hint: Compare triangles $SBF$ and $SCE$.
insight: A spiral similarity at $S$ takes $BF$ to $CE$, which fixes the ratio of $SB$ to $SC$.
solution: |
  Inscribed angles in the two circles give $\angle SBF = \angle SCE$ and $\angle SFB = \angle SEC$.
  So triangles $SBF$ and $SCE$ are similar, and $S$ is on arc $BAC$.
  {% if kind == "incircle" %}
  The tangents from $B$ and $C$ to the incircle are
  {% elif kind == "bisectors" %}
  The angle bisector theorem gives
  {% else %}
  We have
  {% endif %}
  $BF = {{ bf }}$ and $CE = {{ ce }}$, so $SB = {{ tidy(expr="p*t") }}$ and
  $SC = {{ tidy(expr="q*t") }}$ for some $t$.

  Angle $BSC$ equals angle $BAC$, whose cosine is ${{ cosine }}$ by the law of cosines. The same law
  in triangle $BSC$ gives ${{ a }}^2 = {{ base2 }}t^2$. By Ptolemy's theorem,
  $${{ a }} \cdot AS = |AB \cdot SC - AC \cdot SB| = {{ calc(expr="abs(b*p - c*q)") }}t.$$
  So $AS^2 = {{ calc(expr="abs(b*p - c*q)") }}^2 \div {{ base2 }} = {{ value }}$. Then
  $m + n = {{ m + n }}$, and the remainder is {{ answer }}.
mistakes:
  - answer: coded(of(q, p))
    feedback: The ratio is upside down. Segment $SB$ goes with $BF$, and $SC$ with $CE$.
  - answer: coded((b * p + c * q)^2 / base2)
    feedback: Segment $AS$ is a side of the cyclic quadrilateral, and not a diagonal.
  - answer: coded((b * p - c * q)^2 / third(p, -q))
    feedback: Point $S$ is on the same side of $BC$ as $A$, so angle $BSC$ equals angle $A$.
