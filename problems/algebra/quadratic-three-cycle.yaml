format: 1
id: quadratic-three-cycle
title: Round in three steps
topics: [algebra, polynomials, systems, vieta, three-digit, short]
level: 5.1
minutes: 20

params:
  kind: [product, squares, cubes]
  h: [-4..-1, 1..4]
  j: 1..7

let:
  k: j^2 + j + 2
  b: 2 * h
  d: h^2 - h - k
  sums: "[j, -1 - j]"
  pairs(s): -(s + 1)^2 - 2
  triple(s): s * pairs(s) - 1
  # The symmetric sums of a, b and c.
  moved(s): "[s - 3 * h, pairs(s) - 2 * h * s + 3 * h^2, triple(s) - h * pairs(s) + h^2 * s - h^3]"
  wanted(z): >-
    z[2] if kind == 'product' else z[0]^2 - 2 * z[1] if kind == 'squares' else z[0]^3 - 3 * z[0] *
    z[1] + 3 * z[2]
  rows: "[[s, pairs(s), triple(s)] + moved(s) for s in sums]"
  values: "[wanted(moved(s)) for s in sums]"
  total: max(values)
  # The cubic of each cycle, as a common factor. Two of them use up all six points of period 3.
  once: expand(x^2 + b * x + d)
  twice: expand(once^2 + b * once + d)
  thrice: expand(twice^2 + b * twice + d - x)
  cubics: >-
    [coefficients(common_factor(thrice, expand(x + once + twice - (s - 3 * h))), x) for s in sums]

require:
  - 15 <= total <= 999 and values[0] != values[1] and d != 0

cases:
  product: kind == 'product'
  squares: kind == 'squares'
  cubes: kind == 'cubes'

ask: |
  Let $P(x) = {{ tidy(expr="x^2 + b*x + d") }}$. Distinct real numbers $a$, $b$ and $c$ satisfy $P(a) = b$, $P(b) = c$ and $P(c) = a$.
  What is the greatest possible value of
  {% if kind == "product" %}$abc$?{% elif kind == "squares" %}$a^2 + b^2 + c^2$?{% else %}$a^3 + b^3 + c^3$?{% endif %}
answer: total
check: max(wanted([-z[1] / z[0], z[2] / z[0], -z[3] / z[0]]) for z in cubics)
space: 5cm
hint: Complete the square. Then subtract the equations in pairs, and multiply the results.
insight: >-
  Products of differences give two values of the cubic with the three roots, and that fixes their
  sum.

solution: |
  Put $u = a + {{ h }}$, $v = b + {{ h }}$ and $w = c + {{ h }}$. The equations become $v = u^2 - {{ k }}$, $w = v^2 - {{ k }}$ and
  $u = w^2 - {{ k }}$. Subtracting the first two gives $u + v = \frac{v - w}{u - v}$, and so $u + v + 1 = \frac{u - w}{u - v}$.
  Multiply each of these with its two cyclic shifts:
  $$(u + v)(v + w)(w + u) = 1, \qquad (u + v + 1)(v + w + 1)(w + u + 1) = -1.$$
  Let $g(t) = t^3 - st^2 + qt - p$ have the roots $u$, $v$ and $w$. The two products are $g(s)$ and $g(s + 1)$, so $p = qs - 1$ and
  $q = -(s + 1)^2 - 2$. Adding the three equations gives $s = s^2 - 2q - {{ 3 * k }}$, which becomes $s^2 + s + 2 = {{ k }}$. So
  $s = {{ j }}$ or $s = {{ sums[1] }}$.

  Both occur. Each cubic has three real roots, since $g(s) > 0 > g(s + 1)$, and dividing shows that $g(t)$ is a factor of
  $g(t^2 - {{ k }})$, with no root fixed by $t^2 - {{ k }}$. Shifting back:
  {{ rows | table(head=["$s$", "$q$", "$p$", "$a + b + c$", "$ab + bc + ca$", "$abc$"]) }}
  {% if kind == "squares" %}
  Then $a^2 + b^2 + c^2 = (a + b + c)^2 - 2(ab + bc + ca)$ is ${{ values[0] }}$ or ${{ values[1] }}$.
  {% elif kind == "cubes" %}
  Then $a^3 + b^3 + c^3 = (a + b + c)^3 - 3(a + b + c)(ab + bc + ca) + 3abc$ is ${{ values[0] }}$ or ${{ values[1] }}$.
  {% endif %}
  The greater value is {{ answer }}.

mistakes:
  - answer: abs(min(values))
    feedback: There are two cycles, and that comes from the other one.
  - answer: max(wanted([s, pairs(s), triple(s)]) for s in sums)
    feedback: Undo the shift that completed the square.
  - answer: abs(sum(values))
    feedback: That combines the two cycles. The question asks for the greater value.
