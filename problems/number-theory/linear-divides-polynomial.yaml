format: 1
id: linear-divides-polynomial
title: A divisor that moves with n
topics: [number-theory, divisibility, three-digit, short]
level: 3.6
minutes: 8

params:
  kind: [triangle, square, cube]
  a: "5..26 if kind == 'triangle' else [3, 5, 7, 9, 11, 13] if kind == 'square' else 3..8"
  b: "[0] if kind == 'triangle' else 1..30"

let:
  fixed: a * (a - 1) if kind == 'triangle' else a^2 + 4 * b if kind == 'square' else a^3 - b
  scale: 2 if kind == 'square' else 1
  large: "[d for d in divisors(fixed) if d > a]"
  good: "[d for d in large if kind != 'triangle' or (d + fixed / d) % 2 == 1]"
  values: "[(d - a) / scale for d in good]"
  total: sum(values)
  top(j): j * (j + 1) / 2 if kind == 'triangle' else j^2 + b if kind == 'square' else j^3 + b

require:
  - fixed > 0 and 3 <= len(good) <= 9 and total <= 999

cases:
  triangle: kind == 'triangle'
  square: kind == 'square'
  cube: kind == 'cube'

ask: |
  What is the sum of all positive integers $n$ for which
  {% if kind == "triangle" %}$1 + 2 + \cdots + n${% elif kind == "square" %}$n^2 + {{ b }}${% else %}$n^3 + {{ b }}${% endif %}
  is divisible by ${{ scale }}n + {{ a }}$?
answer: total
check: sum(j for j in 1..700 if top(j) % (scale * j + a) == 0)
plausible: is_integer(given) and given > 0
space: 5cm
hint: Name the divisor $d$, and write the other expression in terms of $d$.
insight: Modulo the divisor, the polynomial is a constant, which has only a few divisors.

solution: |
  Put $d = {{ scale }}n + {{ a }}$, so that $d > {{ a }}$.
  {% if kind == "triangle" %}
  The sum is $\frac{n(n + 1)}{2}$, so we need
  $$\frac{(d - {{ a }})(d - {{ a - 1 }})}{d} = d - {{ 2 * a - 1 }} + \frac{{ fixed }}{d}$$
  to be an even integer. That is, $d$ divides {{ fixed }}, and one of $d$ and ${{ fixed }}/d$ is odd.
  {% elif kind == "square" %}
  As $d$ is odd, it divides $n^2 + {{ b }}$ exactly when it divides
  $4n^2 + {{ 4 * b }} = (d - {{ a }})^2 + {{ 4 * b }}$, that is, when it divides {{ fixed }}.
  {% else %}
  Modulo $d$ we have $n \equiv -{{ a }}$, so $n^3 + {{ b }} \equiv -{{ fixed }}$. Thus $d$ must divide {{ fixed }}, and that
  is enough.
  {% endif %}
  So $d$ is {{ good | list(last="or") }}, and the values of $n$ add up to
  $${{ values | join(sep=" + ") }} = {{ answer }}.$$

mistakes:
  - answer: sum(good)
    feedback: That adds the divisors ${{ scale }}n + {{ a }}$, not the values of $n$.
  - answer: total - max(values)
    feedback: The number {{ fixed }} is a divisor of itself.
  - answer: max(values)
    feedback: That is only the greatest value of $n$.
  - answer: >-
      sum(d - a for d in large) if kind != 'cube' else sum(d - a for d in divisors(a^3 + b) if d >
      a)
    feedback: >-
      {% if kind == "triangle" %}The divisor must go into half of $n(n + 1)$.{% elif kind ==
      "square" %}Halve $d - {{ a }}$ to find $n$.{% else %}The cube of $-{{ a }}$ is negative.{%
      endif %}
