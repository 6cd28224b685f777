format: 1
id: cevian-with-equal-incircles
title: Two equal incircles
topics: [geometry, triangles, circles, three-digit, short]
level: 4.6
minutes: 14

params:
  kind: [cevian, base, area]
  x: 5..12 if kind == 'area' else 7..16
  y: 3..8 if kind == 'area' else 9..21
  z: 12..48 if kind == 'area' else 10..24

require:
  - >-
    10 * y > 5 * x and 10 * y < 7 * x if kind == 'area'
    else x < y <= 2 * x - 3 and (x + y + z) % 2 == 0 and y - 2 <= z <= 3 * (x + y) / 4
  - is_integer(value) and value < 1000 and spread > 0 and 3 * spread < a^2

cases:
  cevian: kind == 'cevian'
  base: kind == 'base'
  area: kind == 'area'

let:
  # x and y are AB and AC, or else the inradius of ABC and that of the two parts.
  a: z
  part: (x - y) / y
  s: a / (1 - part^2) if kind == 'area' else (x + y + z) / 2
  d2: s * (s - a)
  d: sqrt(d2)
  value: x * s if kind == 'area' else d2 if kind == 'cevian' else 2 * s
  spread: a^2 - 4 * x^2 * s / (s - a) if kind == 'area' else (y - x)^2
  b: s - a / 2 + sqrt(spread) / 2
  c: s - a / 2 - sqrt(spread) / 2
  # Measure the two inradii in coordinates, at the point D that is d from A.
  ax: (a^2 + c^2 - b^2) / (2 * a)
  ay: sqrt(c^2 - ax^2)
  bd: a * (c + d) / (b + c + 2 * d)
  one: bd * ay / (c + bd + d)
  two: (a - bd) * ay / (b + a - bd + d)
  fits: (bd - ax)^2 + ay^2 == d2 and one == two and (kind != 'area' or one == y)
  A: "[round(ax, 2), round(ay, 2)]"
  r: round(one, 2)

figure:
  alt: Triangle ABC is split by AD into two triangles whose inscribed circles are the same size.
  width: 4.2cm
  draw:
    - {circle: "[round((c + bd - d) / 2, 2), r]", radius: r}
    - {circle: "[round(a - (b + a - bd - d) / 2, 2), r]", radius: r}
    - {polygon: [A, "[0, 0]", "[a, 0]"], labels: [A, B, C]}
    - line: [A, "[round(bd, 2), 0]"]
    - {point: "[round(bd, 2), 0]", label: D, side: below}

ask: |
  Point $D$ lies on side $BC$ of triangle $ABC$, and the incircles of triangles $ABD$ and $ACD$
  {% if kind == "area" %}
  both have radius {{ y }}. Triangle $ABC$ has inradius {{ x }}, and $BC = {{ a }}$. What is its
  area?
  {% elif kind == "cevian" %}
  have equal radii. If $AB = {{ x }}$, $AC = {{ y }}$ and $BC = {{ a }}$, what is $AD^2$?
  {% else %}
  have equal radii. If $AB = {{ x }}$, $AC = {{ y }}$ and $AD = {{ d }}$, what is the perimeter of
  triangle $ABC$?
  {% endif %}
answer: value
check: >-
  0 if not fits else a * ay / 2 if kind == 'area' else (bd - ax)^2 + ay^2 if kind == 'cevian'
  else a + b + c
plausible: 2 * y < given < 2 * (x + y) if kind == 'base' else given > 0
type: integer
space: 6cm
hint: Find the distance between the two centers in two ways.
insight: Equal incircles force $AD^2 = s(s - a)$, where $s$ is half of the perimeter and $a = BC$.
solution: |
  Write $a = BC$ and $d = AD$. Let $ABC$ have incenter $I$, inradius $r$ and semiperimeter $s$, and
  let the small circles have centers $J$ and $K$ and radius $\rho$. The two parts have
  semiperimeters that add up to $s + d$, so comparing areas gives $\rho(s + d) = rs$.

  Points $J$ and $K$ lie on $IB$ and $IC$, and $JK$ is parallel to $BC$, so
  $JK = a\left(1 - \frac{\rho}{r}\right) = \frac{ad}{s + d}$. But $JK$ is also the sum of the
  tangents from $D$ to the two circles, which is $d + a - s$. Equating these gives $d^2 = s(s - a)$.

  {% if kind == "cevian" %}
  Here $s = {{ s }}$, so $AD^2 = {{ s }} \cdot {{ s - a }} = {{ answer }}$.
  {% elif kind == "base" %}
  That is, $4d^2 = (AB + AC)^2 - a^2$, so $a^2 = {{ x + y }}^2 - 4 \cdot {{ d2 }} = {{ a * a }}$.
  The perimeter is ${{ x + y }} + {{ a }} = {{ answer }}$.
  {% else %}
  Here $\frac{d}{s} = \frac{r - \rho}{\rho} = {{ part }}$, so $1 - \frac{{a}}{s} = {{ part }}^2$ and
  $s = {{ s }}$. The area is $rs = {{ answer }}$.
  {% endif %}
mistakes:
  - answer: 2 * value if kind == 'area' else (x^2 + y^2) / 2 - a^2 / 4 if kind == 'cevian' else s
    feedback: >-
      {% if kind == "cevian" %}That is for the median. The two parts have equal inradii, and not equal
      areas.{% else %}Check where you need the perimeter and where half of it.{% endif %}
  - answer: >-
      y * s if kind == 'area' else x * y * (1 - (a / (x + y))^2) if kind == 'cevian' else 2 * s - a + d
    feedback: >-
      {% if kind == "area" %}The semiperimeter of $ABC$ goes with its own inradius.{% elif kind ==
      "cevian" %}That is for the angle bisector.{% else %}The third side is $BC$, and not
      $AD$.{% endif %}
  - answer: x * a / (1 - part) if kind == 'area' else 4 * d2 if kind == 'cevian' else 2 * s + 2 * d
    feedback: >-
      {% if kind == "area" %}The relation has the square of $AD$, so square the ratio.{% elif kind ==
      "cevian" %}Use half of the perimeter.{% else %}That is the sum of the perimeters of the two
      parts.{% endif %}
