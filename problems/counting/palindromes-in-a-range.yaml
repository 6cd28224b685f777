format: 1
id: palindromes-in-a-range
title: Palindromes in a range
topics: [counting, digits, short]
level: 1.4
minutes: 2

params:
  kind: 0..1
  size: 3..4
  a: 1..4
  b: 6..9
  cut: 2..8
cases: {all: kind == 0, odd: kind == 1}
let:
  unit: 10^(size - 1)
  low: a * unit
  high: b * unit + cut * unit / 10
  leads: "[j for j in a..b - 1 if kind == 0 or j % 2 == 1]"
  full: len(leads)
  mirror(x): from_digits(digits(x) + (reversed(digits(x)) if size == 4 else [x // 10]))
require:
  - kind == 0 or b % 2 == 1

ask: |
  A palindrome is a number that reads the same forward and backward, such as 252 or 7117. How many
  {% if kind == 1 %}odd {% endif %}palindromes are between {{ low }} and {{ high }}?
answer: 10 * full + cut
check: len([x for x in 10..99 if low < mirror(x) < high and (kind == 0 or mirror(x) % 2 == 1)])
plausible: is_integer(given) and given > 0
space: 2cm
hint: How many digits do you get to choose?
insight: The first two digits determine the whole palindrome.
solution: |
  The first two digits determine a palindrome with {{ size }} digits.{% if kind == 1 %} It is odd
  when its first digit, which is also its last, is odd.{% endif %} First digit
  {{ leads | list(last="or") }} allows 10 second digits, giving {{ calc(expr="10 * full") }}
  palindromes. First digit {{ b }} allows second digits 0 to {{ calc(expr="cut - 1") }}, giving
  {{ cut }} more. The total is {{ answer }}.
mistakes:
  - answer: 10 * full + cut + 1
    feedback: |
      The palindrome that starts with {{ calc(expr="10 * b + cut") }} is greater than {{ high }}.
  - answer: 9 * full + cut - 1
    feedback: The second digit may be 0.
  - answer: 10 * full + 10
    feedback: Only some of the palindromes that start with {{ b }} are small enough.
  - answer: 10 * full
    feedback: Some palindromes that start with {{ b }} are small enough too.
