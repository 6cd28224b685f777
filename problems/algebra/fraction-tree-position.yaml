format: 1
id: fraction-tree-position
title: Where a fraction appears
topics: [algebra, sequences, recurrences, three-digit, short]
level: 4.0
minutes: 10

params:
  rule: [plain, flipped, mixed]
  spot: range(131, 999, 7)

let:
  even(x): x / (x + 1) if rule == 'plain' else 1 / (x + 1)
  odd(x): 1 + 1 / x if rule == 'flipped' else x + 1
  term(j): 1 if j == 1 else even(term(j // 2)) if j % 2 == 0 else odd(term(j // 2))
  target: term(spot)
  parent(x): >-
    (1 / (x - 1) if rule == 'flipped' else x - 1) if x > 1 else (x / (1 - x) if rule == 'plain' else
    1 / x - 1)
  trail(x): "[1] if x == 1 else [x] + trail(parent(x))"
  values: trail(target)
  bits: "[1 if x >= 1 else 0 for x in reversed(values)]"
  places: "[from_digits(slice(bits, 0, j), 2) for j in 1..len(bits)]"
  total: from_digits(bits, 2)

require:
  - min(numerator(target), denominator(target)) >= 5

ask: |
  A sequence has $a_1 = 1$, and for every positive integer $n$,
  $$a_{2n} = \frac{ {% if rule == "plain" %}a_n{% else %}1{% endif %} }{a_n + 1} \quad \text{and} \quad a_{2n+1} = {% if rule == "flipped" %}1 + \frac{1}{a_n}{% else %}a_n + 1{% endif %}.$$
  For what $n$ is $a_n = {{ target }}$?
answer: total
check: spot
plausible: is_integer(given) and given > 1 and given % 2 == total % 2
space: 5cm
hint: Can you tell from a term whether its index is even or odd?
insight: A term's size gives the last binary digit of its index, so the rules can be run backwards.

solution: |
  All terms are positive. So a term with an even index is less than 1, and a term with an odd index above 1 is
  greater than 1. This tells us which rule made a term $x$, and we can undo it. If $x < 1$, it came from
  ${% if rule == "plain" %}\frac{x}{1 - x}{% else %}\frac{1}{x} - 1{% endif %}$. If $x > 1$, it came from
  ${% if rule == "flipped" %}\frac{1}{x - 1}{% else %}x - 1{% endif %}$. Working back gives
  $${{ values | join(sep=", ") }}.$$
  Now go forward from the index 1. Double the index for each term less than 1, and double it and add 1 for each
  term greater than 1:
  $${{ places | join(sep=", ") }}.$$
  So $n = {{ answer }}$.

mistakes:
  - answer: from_digits([1] + reversed(slice(bits, 1)), 2)
    feedback: Working back finds the steps in reverse order.
  - answer: from_digits([1] + [1 - z for z in slice(bits, 1)], 2)
    feedback: Terms less than 1 have even indexes, not odd ones.
  - answer: total - 2^(len(bits) - 1)
    feedback: Start from the index 1, not from 0.
  - answer: total + 2^len(bits)
    feedback: Reaching the first term ends the work. It is not one more step.
