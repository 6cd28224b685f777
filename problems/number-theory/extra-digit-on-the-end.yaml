format: 1
id: extra-digit-on-the-end
title: One digit more
topics: [number-theory, digits, place-value, short]
level: 1.6
minutes: 2

params:
  kind: 0..2
  n: 23..98
  d: [2, 4, 5, 7, 8]
cases: {appended: kind == 0, erased: kind == 1, front: kind == 2}
let:
  big: 10 * n + d
  gap: big - n if kind == 0 else big + n if kind == 1 else abs(big - 100 * d - n)
require:
  - kind < 2 or big > 100 * d + n

ask: |
  {% if kind == 0 %}
  Writing the digit {{ d }} at the right end of a two-digit number increases the number
  by {{ gap }}. What is the two-digit number?
  {% elif kind == 1 %}
  Erasing the last digit of a three-digit number leaves a two-digit number. The two numbers add up
  to {{ gap }}. What is the three-digit number?
  {% else %}
  Writing the digit {{ d }} after a two-digit number gives a result {{ gap }} greater than writing
  the {{ d }} before it. What is the two-digit number?
  {% endif %}
answer: big if kind == 1 else n
check: >-
  first(x for x in 200..999 if x + x // 10 == gap) if kind == 1 else first(x for x in 10..99
  if from_digits(digits(x) + [d]) - (x if kind == 0 else from_digits([d] + digits(x))) == gap)
plausible: >-
  is_integer(given) and (100 <= given < min(gap, 1000) if kind == 1 else 10 <= given <= 99)
space: 2cm
hint: Call the two-digit number $n$. What does a digit on its right do to its value?
insight: Writing a digit on the right multiplies a number by 10 and adds the digit.
solution: |
  Call the two-digit number $n$.
  {% if kind == 0 %}
  The new number is $10n + {{ d }}$, so the increase is $9n + {{ d }} = {{ gap }}$. Then
  $n = {{ answer }}$.
  {% elif kind == 1 %}
  If the erased digit is $d$, the sum is $(10n + d) + n = 11n + d$. Dividing {{ gap }} by 11 gives
  $n = {{ n }}$ with remainder $d = {{ d }}$. The three-digit number is {{ answer }}.
  {% else %}
  The two results are $10n + {{ d }}$ and ${{ calc(expr="100 * d") }} + n$. Their difference is
  $9n - {{ calc(expr="99 * d") }} = {{ gap }}$, so $n = {{ answer }}$.
  {% endif %}
mistakes:
  - answer: gap // 10 if kind == 0 else 10 * n if kind == 1 else (gap + 99 * d) // 10
    feedback: |
      {% if kind == 0 %}
      The increase is the new number minus the old one.
      {% elif kind == 1 %}
      The erased digit is the remainder, {{ d }}.
      {% else %}
      The second result contains $n$ too.
      {% endif %}
  - answer: (gap - d) // 11 if kind == 0 else gap - gap // 10 if kind == 1 else gap / 9
    feedback: |
      {% if kind == 0 %}
      The old number is subtracted, not added.
      {% elif kind == 1 %}
      The two-digit number is about a tenth of the other number, not of the sum.
      {% else %}
      The digit is worth {{ calc(expr="100 * d") }} in front and only {{ d }} at the end.
      {% endif %}
  - answer: n + d if kind == 0 else big + d if kind == 1 else n - d
    feedback: Write both numbers in terms of $n$, and count the extra digit once in its place.
