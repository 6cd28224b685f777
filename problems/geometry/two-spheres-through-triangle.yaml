format: 1
id: two-spheres-through-triangle
title: Two spheres through three points
topics: [geometry, solid-geometry, three-digit, coded]
level: 5.0
minutes: 20

params:
  kind: [radii, contacts]
  sides: "[[5, 6, 7], [6, 7, 8], [5, 7, 8], [7, 8, 9], [4, 5, 6], [6, 7, 9], [5, 8, 9]]"
  za: 3..8
  rises: "[[1, 2], [2, 1], [1, 3], [3, 1], [2, 3], [3, 2], [-1, 1], [-1, 2], [-1, 3], [-2, 1]]"

require:
  - low > 0 and h^2 > rho2 * tilt
  - n > 1 and m + n < (1000 if kind == 'radii' else 10000)

cases:
  radii: kind == 'radii'
  contacts: kind == 'contacts'

let:
  c: sides[0]
  a: sides[1]
  b: sides[2]
  u: rises[0]
  v: rises[1]
  zb: za + u
  zc: za + v
  heron(x, y, z): 2 * (x * y + y * z + z * x) - x^2 - y^2 - z^2
  c2: c^2 - u^2
  a2: a^2 - (u - v)^2
  b2: b^2 - v^2
  full: heron(a^2, b^2, c^2)
  low: heron(a2, b2, c2)
  tilt: 1 - low / full
  weights: "[x^2 * (a^2 + b^2 + c^2 - 2 * x^2) for x in [a, b, c]]"
  h: dot(weights, [za, zb, zc]) / full
  rho2: (a * b * c)^2 / full
  of(y, t): 2 * y / t if kind == 'radii' else 4 * (y^2 / t - rho2)
  value: of(h, tilt)
  m: numerator(value)
  n: denominator(value)
  total: m + n
  coded(x): (numerator(x) + denominator(x)) % 1000
  # A sphere of radius R that touches the plane at T passes through the point at height z over X
  # when TX^2 + z^2 = 2Rz. Two of these conditions place T, and the third is a quadratic in R.
  mixed: (b2 + c2 - a2) / 2
  size(x, y): (b2 * x^2 - 2 * mixed * x * y + c2 * y^2) / (b2 * c2 - mixed^2)
  miss(R): >-
    size((c2 + zb^2 - za^2) / 2 - R * u, (b2 + zc^2 - za^2) / 2 - R * v) + za^2 - 2 * R * za
  lead: (miss(1) + miss(-1)) / 2 - miss(0)
  roots_sum: (miss(-1) - miss(1)) / (2 * lead)
  bx: round(sqrt(c2), 2)
  cy: round(sqrt(b2 - mixed^2 / c2), 2)
  feet: "[[0, 0], [bx, 0], [mixed / bx - 0.3 * cy, 0.35 * cy]]"
  tops: "[[feet[k][0], feet[k][1] + [za, zb, zc][k]] for k in 0..2]"
  right: max(bx, feet[2][0]) + 1

figure:
  alt: Triangle ABC floats above a plane, with a dashed vertical segment below each vertex.
  width: 3.4cm
  draw:
    - polygon: ["[-2.5, -1]", "[right, -1]", "[right + 2, 0.35 * cy + 1]", "[-0.5, 0.35 * cy + 1]"]
      style: shaded
    - {line: ["feet[k]", "tops[k]"], for: {k: 0..2}, style: dashed}
    - {point: "feet[k]", for: {k: 0..2}}
    - {polygon: tops, labels: [A, B, C]}

ask: |
  Triangle $ABC$ has $AB = {{ c }}$, $BC = {{ a }}$ and $CA = {{ b }}$. Its vertices $A$, $B$ and
  $C$ are at heights {{ za }}, {{ zb }} and {{ zc }} above a horizontal plane. Exactly two spheres
  pass through $A$, $B$ and $C$ and are tangent to the plane.
  {% if kind == "radii" %}
  The sum of their radii is $\frac{m}{n}$, where $m$ and $n$ are relatively prime positive integers.
  What is $m + n$?
  {% else %}
  They touch it at $S$ and $T$, and $ST^2 = \frac{m}{n}$, where $m$ and $n$ are relatively prime
  positive integers. What is the remainder when $m + n$ is divided by 1000?
  {% endif %}
answer: total % 1000
check: coded(roots_sum if kind == 'radii' else size(u, v) * (roots_sum^2 - 4 * miss(0) / lead))
type: integer
space: 7cm
hint: Both centers lie on the line through the circumcenter that is perpendicular to the triangle.
insight: Only the circumcircle matters, through its radius, its tilt and the height of its center.
solution: |
  Let the circumcircle have center $O$ at height $h$, and radius $\rho$. Let $k$ be the factor by
  which projection onto the plane shrinks the triangle's area. This is also the vertical part of the
  triangle's upward unit normal. A sphere's center lies some signed distance $t$ from $O$ along that
  normal, and its radius satisfies $R = h + kt$ and $R^2 = \rho^2 + t^2$. So
  $$(1 - k^2)t^2 - 2hkt + \rho^2 - h^2 = 0.$$

  By Heron's formula, 16 times the squared area of $ABC$ is {{ full }}. The shadow has squared sides
  {{ c2 }}, {{ a2 }} and {{ b2 }}, and for it the same formula gives {{ low }}. So
  $1 - k^2 = {{ tilt }}$. The circumcenter is the average of $A$, $B$ and $C$ with the weights
  $BC^2(CA^2 + AB^2 - BC^2)$ and so on, here {{ weights | list }}. The same average of the heights is
  $h = {{ h }}$.

  {% if kind == "radii" %}
  The roots add up to $\frac{2hk}{1 - k^2}$, so the radii add up to
  $$2h + k(t_1 + t_2) = \frac{2h}{1 - k^2} = {{ value }}.$$
  Then $m + n = {{ answer }}$.
  {% else %}
  Also $\rho^2 = ({{ c }} \cdot {{ a }} \cdot {{ b }})^2 \div {{ full }} = {{ rho2 }}$. The points
  $S$ and $T$ are directly below the centers, so
  $$ST^2 = (1 - k^2)(t_1 - t_2)^2 = 4\left(\frac{h^2}{1 - k^2} - \rho^2\right) = {{ value }}.$$
  Then $m + n = {{ total }}$, and the remainder is {{ answer }}.
  {% endif %}
mistakes:
  - answer: coded(abs(of((za + zb + zc) / 3, tilt)))
    feedback: The plain average of the heights belongs to the centroid, and not to the circumcenter.
  - answer: coded(value / 2 if kind == 'radii' else value / 4)
    feedback: >-
      That comes from {% if kind == "radii" %}the average of the radii{% else %}half of
      $ST${% endif %}.
  - answer: coded(value - 2 * h if kind == 'radii' else value / tilt)
    feedback: >-
      {% if kind == "radii" %}Each radius includes the height of the circumcenter.{% else %}That
      comes from the distance between the centers.{% endif %}
