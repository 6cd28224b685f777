format: 1
id: twos-and-fives-written-out
title: A product written out
topics: [number-theory, exponents, digits, short]
level: 2.2
minutes: 4

params:
  kind: [length, sum]
  base: [4, 8]
  a: 6..16
  b: 12..40
let:
  twos: a * (2 if base == 4 else 3)
  tens: min(twos, b)
  prime: 2 if twos > b else 5
  over: abs(twos - b)
  front: prime^over
  less: front - 1
  size: len(digits(front))
  value: base^a * 5^b
require:
  - over >= 2 and front <= 1100
cases:
  length: kind == 'length'
  sum: kind == 'sum'

ask: |
  {% if kind == 'length' %}
  How many digits does ${{ base }}^{{ a }} \cdot 5^{{ b }}$ have when it is written out in full?
  {% else %}
  What is the sum of the digits of ${{ base }}^{{ a }} \cdot 5^{{ b }} - 1$ when it is written out
  in full?
  {% endif %}
answer: size + tens if kind == 'length' else sum(digits(less)) + 9 * tens
check: len(digits(value)) if kind == 'length' else sum(digits(value - 1))
plausible: is_integer(given) and given > 0
space: 3cm
hint: Pair each 2 with a 5.
insight: Each pair of a 2 and a 5 adds a zero to the end of a small number.
solution: |
  Since ${{ base }}^{{ a }} = 2^{{ twos }}$, the product is
  ${{ prime }}^{{ over }} \cdot 10^{{ tens }}$, which is {{ front }} followed by {{ tens }} zeros.
  {% if kind == 'length' %}
  It has ${{ size }} + {{ tens }} = {{ answer }}$ digits.
  {% else %}
  Subtracting 1 leaves {{ less }} followed by {{ tens }} nines. The sum of the digits is
  ${{ calc(expr="sum(digits(less))") }} + 9 \cdot {{ tens }} = {{ answer }}$.
  {% endif %}
mistakes:
  - answer: tens if kind == 'length' else 9 * tens
    feedback: That leaves out the digits at the front.
  - answer: size + tens + 1 if kind == 'length' else sum(digits(front)) + 9 * tens
    feedback: >-
      {% if kind == 'length' %}The digits at the front take the place of the 1 in the power of
      ten.{% else %}Subtracting 1 also lowers the number at the front.{% endif %}
  - answer: a + b if kind == 'length' else sum(digits(less)) + 9 * (tens - 1)
    feedback: >-
      {% if kind == 'length' %}Adding the exponents does not count the digits.{% else %}Every one of
      the zeros becomes a nine.{% endif %}
