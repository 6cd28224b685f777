format: 1
id: two-term-rule-starts
title: Working back to the start
topics: [algebra, sequences, recurrences, diophantine-equations, three-digit, short]
level: 3.6
minutes: 8

params:
  kind: [all, increasing, first]
  rule: [[1, 1, 6], [1, 1, 7], [1, 1, 8], [1, 2, 6], [2, 1, 5]]
  target: range(1010, 2990, 110)

let:
  u: rule[0]
  w: rule[1]
  m: rule[2]
  pair(j): >-
    [1, 0] if j == 1 else [0, 1] if j == 2 else [u * y + w * x for x, y in zip(pair(j - 2), pair(j -
    1))]
  early: "[pair(j) for j in 3..m]"
  alpha: pair(m)[0]
  beta: pair(m)[1]
  least: (target * modinv(alpha, beta) - 1) % beta + 1
  members(bound): (ceil(bound) - 1 - least) // beta + 1
  every: members(target / alpha)
  rising: members(target / (alpha + beta))
  weight: alpha if kind == 'all' else alpha + beta
  number: every if kind == 'all' else rising
  most: least + beta * (number - 1)
  total: most if kind == 'first' else number
  run(x, y, j): y if j == m else run(y, u * y + w * x, j + 1)
  starts: "[[x, (target - x * run(1, 0, 2)) / run(0, 1, 2)] for x in 1..target // run(1, 0, 2)]"
  found: "[x for x, y in starts if is_integer(y) and y > (0 if kind == 'all' else x)]"

require:
  - total >= 8

ask: |
  {% if kind == "first" %}A strictly increasing sequence of positive integers satisfies{% else %}How many {% if kind == "increasing" %}strictly increasing {% endif %}sequences $a_1, a_2, a_3, \ldots$ of positive integers satisfy{% endif %}
  $a_{{ m }} = {{ target }}$ and $a_{n+2} = {{ u }}a_{n+1} + {{ w }}a_n$ for every
  $n \ge 1${% if kind == "first" %}. What is the greatest possible value of $a_1${% endif %}?
answer: total
check: max(found) if kind == 'first' else len(found)
plausible: is_integer(given) and given > 0
space: 5cm
hint: Write the given term using only the first two terms.
insight: >-
  A later term is a fixed combination of the first two, so this is a linear equation in integers.

solution: |
  The first two terms, $x$ and $y$, determine the sequence. Applying the rule repeatedly gives
  $$a_{{ m }} = {{ alpha }}x + {{ beta }}y = {{ target }}.$$
  So $y$ is an integer exactly when ${{ alpha }}x \equiv {{ target % beta }} \pmod{ {{ beta }} }$, that is, when
  $x \equiv {{ least }} \pmod{ {{ beta }} }$.
  {% if kind == "all" %}
  It is positive
  {% else %}
  The sequence is increasing exactly when $y > x$, that is,
  {% endif %}
  when ${{ weight }}x < {{ target }}$. The values of $x$ that remain are
  ${{ least }}, {{ least + beta }}, \ldots, {{ most }}$.
  {% if kind == "first" %}The greatest is {{ answer }}.{% else %}There are {{ answer }} of them.{% endif %}

mistakes:
  - answer: total - (beta if kind == 'first' else 1)
    feedback: You have missed one solution at the end of the range.
  - answer: total + (beta if kind == 'first' else 1)
    feedback: Test your greatest first term. The second term is then too small.
  - answer: least + beta * (every - 1) if kind == 'first' else rising if kind == 'all' else every
    feedback: >-
      {% if kind == "all" %}The second term may be less than the first.{% else %}The second term
      must be greater than the first.{% endif %}
  - answer: target // weight
    feedback: The second term must be an integer too.
