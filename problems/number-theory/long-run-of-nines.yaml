format: 1
id: long-run-of-nines
title: A long run of nines
topics: [number-theory, digits, place-value, short]
level: 1.2
minutes: 2

params:
  kind: 0..2
  n: 12..30
  k: [37, 58, 74, 126, 253, 481]
  m: 3..8
cases: {subtract: kind == 0, powers: kind == 1, add: kind == 2}
let:
  size: len(digits(k))
  tail: 10^size - k
  end: sum(digits(tail))
  nines: n - size if kind != 1 else n - m
require:
  - (k == 37 if kind == 1 else m == 3 or (kind == 2 and m <= 6))

ask: |
  What is the sum of the digits of the number
  {% if kind == 0 %}$10^{{ n }} - {{ k }}${% elif kind == 1 %}$10^{{ n }} - 10^{{ m }}${% else %}${{ m }} \times 10^{{ n }} - {{ k }}${% endif %}
  when it is written out in full?
answer: 9 * nines + (end if kind == 0 else 0 if kind == 1 else end + m - 1)
check: sum(digits((10^n - k if kind == 0 else 10^n - 10^m if kind == 1 else m * 10^n - k)))
plausible: is_integer(given) and given > 0
space: 2cm
hint: Try the same subtraction with a much smaller power of 10 first.
insight: Borrowing turns a run of zeros into a run of nines.
solution: |
  {% if kind == 0 %}
  The result has {{ n }} digits: {{ nines }} nines followed by {{ tail }}. The sum is
  $9 \cdot {{ nines }} + {{ end }} = {{ answer }}$.
  {% elif kind == 1 %}
  The result has {{ n }} digits: {{ nines }} nines followed by {{ m }} zeros. The sum is
  $9 \cdot {{ nines }} = {{ answer }}$.
  {% else %}
  The result is the digit {{ calc(expr="m - 1") }}, then {{ nines }} nines, then {{ tail }}. The sum
  is ${{ calc(expr="m - 1") }} + 9 \cdot {{ nines }} + {{ end }} = {{ answer }}$.
  {% endif %}
mistakes:
  - answer: 9 * nines + (end if kind == 0 else 0 if kind == 1 else end + m - 1) + 9
    feedback: That is one nine too many. Only {{ nines }} nines come before the last digits.
  - answer: 9 * nines + (end if kind == 0 else 0 if kind == 1 else end + m - 1) - 9
    feedback: That is one nine too few. There are {{ nines }} before the last digits.
  - answer: >-
      9 * n - sum(digits(k)) if kind == 0 else 9 * nines + 1 if kind == 1 else 9 * nines + end + m
    feedback: |
      {% if kind == 0 %}
      That subtracts from a row of nines, which is 1 less than $10^{{ n }}$.
      {% elif kind == 1 %}
      The leading 1 is used up by borrowing.
      {% else %}
      Borrowing lowers the first digit by 1.
      {% endif %}
