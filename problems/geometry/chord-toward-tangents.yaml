format: 1
id: chord-toward-tangents
title: The chord toward two tangents
topics: [geometry, circles, triangles, three-digit, short]
level: 4.8
minutes: 16

params:
  kind: [base, sum]
  x: 6..27 if kind == 'base' else 6..18
  y: 8..35 if kind == 'base' else 2..9
  d: 8..36 if kind == 'base' else 7..21

require:
  - x < y < 2 * x and 2 * x * y % d == 0 if kind == 'base' else 2 * y < x < 5 * y and x < d < x + y
  - kind == 'sum' or d != x and d != y
  - 0 < value < 1000 and b2 + c2 - a2 >= 0.8 * bc and 2 * a2 >= bc and a2 + 1.5 * c2 > b2

cases:
  base: kind == 'base'
  sum: kind == 'sum'

let:
  # x and y are AB and AC, or else AM and DM.
  m: x * y / d if kind == 'base' else x
  bc: m * d
  a2: 2 * x^2 + 2 * y^2 - 4 * m^2 if kind == 'base' else 4 * x * y
  squares: 2 * m^2 + a2 / 2
  value: a2 if kind == 'base' else squares + 2 * bc
  b2: (squares + sqrt(squares^2 - 4 * bc^2)) / 2
  c2: squares - b2
  # Coordinates with M at the origin, in which D is found from the tangents.
  half: sqrt(a2) / 2
  A: "[(c2 - b2) / (4 * half), sqrt(m^2 - (c2 - b2)^2 / (4 * a2))]"
  oy: (m^2 - a2 / 4) / (2 * A[1])
  T: "[0, -a2 / (4 * oy)]"
  t: (a2 / 4 + T[1]^2) / (A[0]^2 + (A[1] - T[1])^2)
  D: "[t * A[0], T[1] + t * (A[1] - T[1])]"
  fits: distance(A, D) == d and (kind == 'base' or norm(D) == y)
  B: "[-half, 0]"
  C: "[half, 0]"

figure:
  alt: Triangle ABC in a circle. The tangents at B and C meet at T, and AT crosses the circle at D.
  width: 3.1cm
  draw:
    - {circle: "[0, oy]", radius: sqrt(oy^2 + a2 / 4)}
    - polygon: [A, B, C]
    - line: [B, T, C]
    - line: [A, T]
    - {point: A, label: A, side: above-left}
    - {point: B, label: B, side: left}
    - {point: C, label: C, side: right}
    - {point: T, label: T, side: below}
    - {point: D, label: D, side: above-right}
    - {point: "[0, 0]", label: M, side: above-right, when: kind == 'sum'}

ask: |
  The tangents to the circumcircle of triangle $ABC$ at $B$ and $C$ meet at $T$, and line $AT$ meets
  the circle again at $D$.
  {% if kind == "base" %}
  If $AB = {{ x }}$, $AC = {{ y }}$ and $AD = {{ d }}$, what is $BC^2$?
  {% else %}
  Point $M$ is the midpoint of $BC$. If $AM = {{ x }}$, $DM = {{ y }}$ and $AD = {{ d }}$, what is
  $(AB + AC)^2$?
  {% endif %}
answer: value
check: >-
  0 if not fits else distance(B, C)^2 if kind == 'base'
  else round((distance(A, B) + distance(A, C))^2, 6)
plausible: (y - x)^2 < given < (x + y)^2 if kind == 'base' else given > 4 * x^2
type: integer
space: 6cm
hint: Show that $AB \cdot CD = AC \cdot BD$, and look for triangles similar to $ADC$.
insight: Chord $AD$ is the mirror image of the median in the bisector, so $AD \cdot AM = AB \cdot AC$.
solution: |
  Triangles $TBD$ and $TAB$ are similar, as are $TCD$ and $TAC$, so
  $\frac{BD}{AB} = \frac{TB}{TA} = \frac{CD}{AC}$. Then Ptolemy's theorem gives
  $AD \cdot BC = 2 \cdot AB \cdot CD$. With $M$ the midpoint of $BC$, this says
  $\frac{AB}{BM} = \frac{AD}{DC}$. Also $\angle ABM = \angle ADC$, so triangles $ABM$ and $ADC$ are
  similar, and $AB \cdot AC = AD \cdot AM$.

  {% if kind == "base" %}
  So $AM = {{ bc }} \div {{ d }} = {{ m }}$. By the formula for a median,
  $$BC^2 = 2 \cdot {{ x }}^2 + 2 \cdot {{ y }}^2 - 4 \cdot {{ m }}^2 = {{ answer }}.$$
  {% else %}
  So $AB \cdot AC = {{ bc }}$. The same triangles give $\frac{AM}{BM} = \frac{AC}{DC}$, and
  exchanging $A$ and $D$ gives $\frac{DM}{BM} = \frac{DC}{AC}$. Hence
  $BM^2 = AM \cdot DM = {{ x * y }}$. By the formula for a median,
  $AB^2 + AC^2 = 2(AM^2 + BM^2) = {{ squares }}$, and so
  $(AB + AC)^2 = {{ squares }} + 2 \cdot {{ bc }} = {{ answer }}$.
  {% endif %}
mistakes:
  - answer: a2 / 4 if kind == 'base' else squares
    feedback: That is {% if kind == "base" %}the square of half of $BC${% else %}$AB^2 + AC^2${% endif %}.
  - answer: x^2 + y^2 - 2 * m^2 if kind == 'base' else squares + bc
    feedback: >-
      A factor of 2 is missing {% if kind == "base" %}from the formula for a median{% else %}from the
      middle term of the square{% endif %}.
  - answer: (x + y)^2 * (1 - m^2 / bc) if kind == 'base' else squares + 2 * x * (x + y)
    feedback: >-
      {% if kind == "base" %}The length $AB \cdot AC / AD$ is the median, and not the
      bisector.{% else %}Points $A$, $M$ and $D$ are not on one line.{% endif %}
