format: 1
id: copies-of-a-power
title: Adding copies of a power
topics: [algebra, exponents, short]
level: 1.7
minutes: 3

params:
  kind: 0..2
  p: [2, 3]
  j: 2..3
  n: 6..30
  t: 1..2
cases: {sum: kind == 0, fraction: kind == 1, product: kind == 2}
let:
  base: p^j
  copies: p^t
  terms: repeat(n, copies)
  e: j * n
require:
  - kind > 0 or copies <= 4

ask: |
  What is the value of $x$ if
  {% if kind == 0 %}${% for t in terms %}{{ base }}^{{ n }}{% if not loop.last %} + {% endif %}{% endfor %} =
  {{ p }}^x${% elif kind == 1 %}$\dfrac{1}{ {{ calc(expr="p * copies") }} }$ of ${{ base }}^{{ n }}$
  is equal to ${{ p }}^x${% else %}${{ copies }} \cdot {{ base }}^{{ n }} \cdot {{ p }}^{{ n }} =
  {{ p }}^x${% endif %}?
answer: e + t if kind == 0 else e - t - 1 if kind == 1 else e + n + t
check: >-
  first(x for x in 1..130 if p^x == (sum(base^y for y in terms) if kind == 0 else base^n / (p
  * copies) if kind == 1 else copies * base^n * p^n))
plausible: is_integer(given) and given > 0
space: 2cm
hint: Write everything as a power of {{ p }}.
insight: |
  Repeated addition is multiplication, and powers of one base combine through their exponents.
solution: |
  Since ${{ base }} = {{ p }}^{{ j }}$, we have ${{ base }}^{{ n }} = {{ p }}^{{ e }}$.
  {% if kind == 0 %}
  Adding {{ copies }} copies multiplies this by {{ copies }}, which raises the exponent by {{ t }}.
  So $x = {{ e }} + {{ t }} = {{ answer }}$.
  {% elif kind == 1 %}
  Dividing by ${{ calc(expr="p * copies") }} = {{ p }}^{{ calc(expr="t + 1") }}$ lowers the exponent
  by {{ calc(expr="t + 1") }}. So $x = {{ e }} - {{ calc(expr="t + 1") }} = {{ answer }}$.
  {% else %}
  The factor {{ copies }} raises the exponent by {{ t }}, and ${{ p }}^{{ n }}$ raises it
  by {{ n }}. So $x = {{ e }} + {{ t }} + {{ n }} = {{ answer }}$.
  {% endif %}
mistakes:
  - answer: n + t if kind == 0 else n - t - 1 if kind == 1 else 2 * n + t
    feedback: First write ${{ base }}^{{ n }}$ as a power of {{ p }}.
  - answer: copies * e if kind == 0 else e / (p * copies) if kind == 1 else copies * (e + n)
    feedback: |
      {% if kind == 0 %}
      Adding powers does not add their exponents.
      {% elif kind == 1 %}
      Dividing a power does not divide its exponent.
      {% else %}
      Multiplying a power by {{ copies }} does not multiply its exponent by {{ copies }}.
      {% endif %}
  - answer: e + copies if kind == 0 else e - p * copies if kind == 1 else e + n + copies
    feedback: The exponent changes by the number of factors of {{ p }}.
  - answer: e if kind != 2 else e + n
    feedback: |
      That leaves out the {% if kind == 0 %}number of
      copies{% elif kind == 1 %}fraction{% else %}first factor{% endif %}.
