format: 1
id: mirror-values-polynomial
title: Not enough values
topics: [algebra, polynomials, symmetry, short]
level: 3.4
minutes: 6

params:
  deg: [3, 4]
  c: 2..4
  t: 4..7
  u: [1, 5, 12]
  v: "[2, 9] if deg == 4 else [0]"
  w: [4, 10, 17]

let:
  below: c - 1
  above: c + 1
  high: c + t
  low: c - t
  s: 1 if deg == 4 else -1
  at_one: w + s * u
  middle: at_one - 2 - 2 * v
  power: deg - 2
  leading: 2 * t^deg
  second: middle * t^power
  constant: 2 * v
  total: leading + second + constant
  points: "[[below, u], [c, v], [above, w]] if deg == 4 else [[below, u], [above, w]]"
  # One of the polynomials that fit, by Lagrange's formula.
  sample(x): >-
    (x - 11) * product(x - p for p, y in points) + sum(y * product((x - q) / (p - q) for q, z in
    points if q != p) for p, y in points)

require:
  - middle != 0

cases:
  cubic: deg == 3
  quartic: deg == 4

ask: |
  A polynomial $P$ has degree {{ deg }} and leading coefficient 1. If $P({{ below }}) = {{ u }}$
  {%- if deg == 4 %}, $P({{ c }}) = {{ v }}${% endif %} and $P({{ above }}) = {{ w }}$, what is
  $P({{ high }}) {% if deg == 4 %}+{% else %}-{% endif %} P({{ low }})$?
answer: total
check: sample(high) + s * sample(low)
space: 4cm
hint: The values do not determine $P$. All the inputs are placed symmetrically about one number.
insight: >-
  Adding or subtracting values at mirror-image inputs cancels the unknown half of a polynomial.

solution: |
  The inputs are symmetric about {{ c }}, so write $P({{ c }} + t)$ as a polynomial in $t$. It still
  has degree {{ deg }} and leading coefficient 1.
  {% if deg == 4 %}
  Its constant term is $P({{ c }}) = {{ v }}$. Adding $P({{ c }} - t)$ cancels the odd powers, so
  $$P({{ c }} + t) + P({{ c }} - t) = 2t^4 + Bt^2 + {{ 2 * v }}$$
  {% else %}
  Subtracting $P({{ c }} - t)$ cancels the even powers, so
  $$P({{ c }} + t) - P({{ c }} - t) = 2t^3 + Bt$$
  {% endif %}
  for some constant $B$. At $t = 1$ the left side is ${{ at_one }}$, so $B = {{ middle }}$. At
  $t = {{ t }}$ the value is ${{ tidy(expr="leading + second + constant") }} = {{ answer }}$.

mistakes:
  - answer: total + 2 * t^power
    feedback: The leading term also contributes to the given values.
  - answer: total - t^deg + t^power
    feedback: Both of the values contribute a leading term.
  - answer: middle * t^power + 2 * v
    feedback: The leading terms do not cancel.
  - answer: total + 2 * v * t^power if deg == 4 else total + 2 * u * t
    feedback: Recheck the equation that gives the unknown coefficient.
