format: 1
id: repeating-decimal-digit-total
title: Adding the digits of a decimal
topics: [number-theory, decimals, cycles, short]
level: 1.6
minutes: 2

params:
  kind: 0..1
  bottom: [7, 11, 13, 27, 37]
  top: 1..10
  n: [20, 25, 32, 40, 50, 65, 100]
cases: {sum: kind == 0, length: kind == 1}
let:
  period: first(j for j in 1..6 if 10^j % bottom == 1)
  block: "[top * 10^j // bottom % 10 for j in 1..period]"
  each: sum(block)
  whole: n // period
  rest: n % period
  extra: sum(slice(block, 0, rest))
  total: whole * each + extra
require:
  - top < bottom and gcd(top, bottom) == 1 and rest > 0
  - block[rest - 1] > 0 and block[rest] > 0

ask: |
  The fraction $\frac{ {{ top }} }{ {{ bottom }} }$ is written as a decimal.
  {% if kind == 0 %}
  What is the sum of the first {{ n }} digits after the decimal point?
  {% else %}
  The first $n$ digits after the decimal point add up to {{ total }}. What is the value of $n$?
  {% endif %}
answer: total if kind == 0 else n
check: >-
  sum(digits(top * 10^n // bottom)) if kind == 0 else first(j for j in 1..100 if
  sum(digits(top * 10^j // bottom)) == total)
plausible: is_integer(given) and given > 0
space: 2cm
hint: Divide until the digits repeat.
insight: Count whole repeating blocks, and then the digits left over.
solution: |
  The decimal is $0.\overline{ {% for x in block %}{{ x }}{% endfor %} }$. Each block of
  {{ period }} digits adds up to {{ each }}.
  {% if kind == 0 %}
  The first {{ n }} digits are {{ whole }} blocks and {{ rest | count(of="more digit") }}, so the
  sum is ${{ whole }} \cdot {{ each }} + {{ extra }} = {{ answer }}$.
  {% else %}
  The first {{ whole }} blocks give {{ calc(expr="whole * each") }}, and the remaining {{ extra }}
  takes {{ rest | count(of="more digit") }}. So
  $n = {{ whole }} \cdot {{ period }} + {{ rest }} = {{ answer }}$.
  {% endif %}
mistakes:
  - answer: whole * each if kind == 0 else whole * period
    feedback: That counts only the complete blocks.
  - answer: (whole + 1) * (each if kind == 0 else period)
    feedback: The last block is not complete.
  - answer: total + block[rest] if kind == 0 else whole + rest
    feedback: |
      {% if kind == 0 %}
      That adds one digit too many.
      {% else %}
      Each block has {{ period }} digits.
      {% endif %}
