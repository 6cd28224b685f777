format: 1
id: neighboring-products
title: Products of near neighbors
topics: [algebra, factoring, short]
level: 1.8
minutes: 3

params:
  kind: 0..2
  n: [199, 348, 503, 777, 996, 1234, 2048]
  a: 1..7
  b: 3..12
cases: {square: kind == 0, cross: kind == 1, squares: kind == 2}
require:
  - a < b and (kind > 0 or b > 3)

ask: |
  What is the value of
  {% if kind == 0 %}${{ calc(expr="n - a") }} \times {{ calc(expr="n + a") }} - {{ calc(expr="n - b") }} \times {{ calc(expr="n + b") }}${% elif kind == 1 %}${{ calc(expr="n + a") }} \times {{ calc(expr="n + b") }} - {{ n }} \times {{ calc(expr="n + a + b") }}${% else %}${{ calc(expr="n + b") }}^2 + {{ calc(expr="n - b") }}^2 - 2 \times {{ calc(expr="n + a") }} \times {{ calc(expr="n - a") }}${% endif %}?
answer: b^2 - a^2 if kind == 0 else a * b if kind == 1 else 2 * (a^2 + b^2)
check: >-
  (n - a) * (n + a) - (n - b) * (n + b) if kind == 0 else (n + a) * (n + b) - n * (n + a + b)
  if kind == 1 else (n + b)^2 + (n - b)^2 - 2 * (n + a) * (n - a)
plausible: is_integer(given)
space: 2cm
hint: Write every number in terms of $n = {{ n }}$.
insight: Written around one number, the large parts of the products cancel.
solution: |
  Let $n = {{ n }}$.
  {% if kind == 0 %}
  The expression is $(n - {{ a }})(n + {{ a }}) - (n - {{ b }})(n + {{ b }}) =
  (n^2 - {{ calc(expr="a^2") }}) - (n^2 - {{ calc(expr="b^2") }}) = {{ answer }}$.
  {% elif kind == 1 %}
  The first product is
  $(n + {{ a }})(n + {{ b }}) = n^2 + {{ calc(expr="a + b") }} n + {{ calc(expr="a * b") }}$, and
  the second is $n(n + {{ calc(expr="a + b") }}) = n^2 + {{ calc(expr="a + b") }} n$. The difference
  is {{ answer }}.
  {% else %}
  The two squares add up to $(n + {{ b }})^2 + (n - {{ b }})^2 = 2n^2 + {{ calc(expr="2 * b^2") }}$.
  The part subtracted is $2(n + {{ a }})(n - {{ a }}) = 2n^2 - {{ calc(expr="2 * a^2") }}$. The
  difference is ${{ calc(expr="2 * b^2") }} + {{ calc(expr="2 * a^2") }} = {{ answer }}$.
  {% endif %}
mistakes:
  - answer: b^2 + a^2 if kind == 0 else a + b if kind == 1 else 2 * (b^2 - a^2)
    feedback: |
      {% if kind == 0 %}
      The first product is less than $n^2$ too.
      {% elif kind == 1 %}
      The constant term is the product of {{ a }} and {{ b }}.
      {% else %}
      Subtracting a negative term adds it.
      {% endif %}
  - answer: (b - a)^2 if kind == 0 else 2 * a * b if kind == 1 else a^2 + b^2
    feedback: |
      {% if kind == 0 %}
      A difference of squares is not the square of the difference.
      {% elif kind == 1 %}
      The constant term appears only once.
      {% else %}
      Each constant term appears twice.
      {% endif %}
  - answer: 2 * (b - a) if kind == 0 else (a + b)^2 if kind == 1 else 2 * b^2
    feedback: Expand each product in full before you subtract.
