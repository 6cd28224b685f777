format: 1
id: all-integer-quotients
title: A recurrence that stays whole
topics: [algebra, sequences, recurrences, invariants, three-digit, short]
level: 4.7
minutes: 15

params:
  kind: [constant, second]
  p: "[6, 8, 9, 10, 12, 14, 15, 18, 20, 21] if kind == 'constant' else 2..6"
  z: "10..45 if kind == 'constant' else 5..120"

let:
  block: p * z
  squares: p^2 + z^2
  fixed: p^2 + z
  values: "[q for q in divisors(fixed) if (q + fixed / q) % p == 0]"
  total: -squares % block if kind == 'constant' else sum(values)
  whole(x, y, c, left): left == 0 or ((y^2 + c) % x == 0 and whole(y, (y^2 + c) // x, c, left - 1))

require:
  - z > p and z % p != 0 and gcd(p, z) > 1 if kind == 'constant' else 4 <= len(values) < len(divisors(fixed))
  - 20 <= total <= 999

cases:
  constant: kind == 'constant'
  second: kind == 'second'

ask: |
  {% if kind == "constant" %}
  A sequence has $a_1 = {{ p }}$, $a_2 = {{ z }}$ and
  $$a_{n+2} = \frac{a_{n+1}^2 + c}{a_n}$$
  for every $n \ge 1$. What is the least positive integer $c$ for which every term is an integer?
  {% else %}
  A sequence of positive integers has $a_1 = {{ p }}$ and
  $$a_{n+2} = \frac{a_{n+1}^2 + {{ z }}}{a_n}$$
  for every $n \ge 1$. What is the sum of all the possible values of $a_2$?
  {% endif %}
answer: total
check: >-
  first(c for c in 1..999 if whole(p, z, c, 14)) if kind == 'constant' else sum(q for q in 1..400 if
  whole(p, q, z, 14))
plausible: is_integer(given) and given > 0
space: 5cm
hint: Compare two consecutive cases of the rule. Some ratio of nearby terms never changes.
insight: The recurrence hides a linear one, whose constant coefficient must be an integer.

solution: |
  {% if kind == "second" %}Write $c = {{ z }}$. {% endif %}We have $a_{n+2}a_n - a_{n+1}^2 = c = a_{n+3}a_{n+1} - a_{n+2}^2$.
  Rearranging shows that $\frac{a_{n+2} + a_n}{a_{n+1}}$ is the same number $K$ for every $n$, namely
  $$K = \frac{a_1^2 + a_2^2 + c}{a_1a_2}.$$
  If $K$ is an integer, then $a_{n+2} = Ka_{n+1} - a_n$ keeps every term an integer. Suppose instead that the terms are
  integers and a prime $p$ divides the denominator of $K$. Since $Ka_{n+1} = a_{n+2} + a_n$, every term from $a_2$ on is
  a multiple of $p$. The same equation then makes every term from $a_3$ on a multiple of $p^2$, and so on.
  Every power of $p$ then divides $c = a_{n+2}a_n - a_{n+1}^2$, which is impossible.

  {% if kind == "constant" %}
  So we need {{ block }} to divide ${{ squares }} + c$. The least such positive $c$ is {{ answer }}.
  {% else %}
  So we need ${{ p }}a_2$ to divide $a_2^2 + {{ fixed }}$. That is, $a_2$ divides {{ fixed }}, and $a_2 + {{ fixed }}/a_2$ is a
  multiple of {{ p }}. The values that work add up to
  $${{ values | join(sep=" + ") }} = {{ answer }}.$$
  {% endif %}

mistakes:
  - answer: (-z^2 - 1) % p + 1 if kind == 'constant' else sum(divisors(fixed))
    feedback: >-
      {% if kind == "constant" %}That makes $a_3$ an integer, but not all the later terms.{% else
      %}Not every divisor of {{ fixed }} makes all the terms integers.{% endif %}
  - answer: squares % block if kind == 'constant' else sum(q for q in values if q^2 <= fixed)
    feedback: >-
      {% if kind == "constant" %}That is the remainder of {{ squares }}. The number $c$ must make up
      the rest.{% else %}Both members of a pair of factors work.{% endif %}
  - answer: total + block if kind == 'constant' else total - max(values)
    feedback: >-
      {% if kind == "constant" %}A smaller value works too.{% else %}You have missed the greatest
      value.{% endif %}
