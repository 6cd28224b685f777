format: 1
id: digit-sum-extremes
title: Greatest and least with a digit sum
topics: [number-theory, digits, place-value, short]
level: 1.2
minutes: 2

params:
  kind: 0..1
  size: 3..4
  s: 5..25
cases: {difference: kind == 0, sum: kind == 1}
let:
  fill(t): "[max(0, min(9, t - 9 * j)) for j in 0..size - 1]"
  high: from_digits(fill(s))
  low: 10^(size - 1) + from_digits(reversed(fill(s - 1)))
  heads: "[x for x in 10^(size - 2)..10^(size - 1) - 1 if 0 <= s - sum(digits(x)) <= 9]"
  whole(x): 10 * x + s - sum(digits(x))
  sign: 2 * kind - 1
require:
  - s <= 9 * size - 4
  - kind == 1 or size == 4 or s % 2 == 1

ask: |
  What is the {% if kind == 0 %}positive difference between{% else %}sum of{% endif %} the greatest
  and the least {{ size | words }}-digit positive integers whose digits add up to {{ s }}?
answer: high + sign * low
check: whole(heads[-1]) + sign * whole(heads[0])
plausible: is_integer(given) and given > 0
space: 2cm
hint: The leftmost digit matters most, and it cannot be 0.
insight: Push the digit sum to the left for a large number and to the right for a small one.
solution: |
  For the greatest, make each digit as large as possible from the left: {{ high }}. For the least,
  keep at least 1 for the first digit and make the others as large as possible from the
  right: {{ low }}. The answer is ${{ high }} {% if kind == 0 %}-{% else %}+{% endif %} {{ low }} =
  {{ answer }}$.
mistakes:
  - answer: high + sign * from_digits(reversed(fill(s)))
    feedback: A number cannot start with 0.
  - answer: high - sign * low
    feedback: That is their {% if kind == 0 %}sum{% else %}difference{% endif %}.
  - answer: high + sign * (10^(size - 1) + from_digits(fill(s - 1)) // 10)
    feedback: |
      The least number has its largest digits at the right, and its digits add up to {{ s }}.
  - answer: high
    feedback: That is the greatest number alone.
