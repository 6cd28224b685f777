format: 1
id: factors-without-final-zero
title: No zero at the end
topics: [number-theory, prime-factorization, short]
level: 1.9
minutes: 3

params:
  kind: 0..1
  a: 2..7
  b: 2..4
  m: [3, 7, 9, 11, 13]
cases: {least: kind == 0, greatest: kind == 1}
let:
  n: 2^a * 5^b * m
  twos: 2^a
  fives: 5^b
  pairs: "[[twos * d, fives * m / d] for d in divisors(m)]"
  sums: "[sum(p) for p in pairs]"
  found: "[d + n / d for d in divisors(n) if d % 10 != 0 and n / d % 10 != 0]"
require:
  - n <= 100000

ask: |
  Two positive integers have a product of {{ n | grouped }}, and neither of them ends in 0. What is
  the {% if kind == 0 %}least{% else %}greatest{% endif %} possible value of their sum?
answer: min(sums) if kind == 0 else max(sums)
check: min(found) if kind == 0 else max(found)
plausible: is_integer(given) and given > 0
space: 2cm
hint: A number with both a factor of 2 and a factor of 5 ends in 0.
insight: All the twos must go to one number and all the fives to the other.
solution: |
  The product is $2^{{ a }} \cdot 5^{{ b }} \cdot {{ m }}$. Neither number can have both a 2 and a
  5, so one is a multiple of {{ twos }} and the other of {{ fives }}. Sharing out the factor {{ m }}
  gives the sums
  {% for p in pairs %}${{ p[0] }} + {{ p[1] }} = {{ p[0] + p[1] }}${% if not loop.last %},
  {% endif %}{% endfor %}. The {% if kind == 0 %}least{% else %}greatest{% endif %} is {{ answer }}.
mistakes:
  - answer: max(sums) if kind == 0 else min(sums)
    feedback: That is the {% if kind == 0 %}greatest{% else %}least{% endif %} possible sum.
  - answer: twos + fives
    feedback: The factor {{ m }} must go somewhere too.
  - answer: twos + fives + m
    feedback: The factor {{ m }} multiplies into the two numbers. It is not a third number.
  - answer: m * (twos + fives)
    feedback: The factor {{ m }} is used only once.
