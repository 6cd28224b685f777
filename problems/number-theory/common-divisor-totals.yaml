format: 1
id: common-divisor-totals
title: Common divisors, added up
topics: [number-theory, gcd, divisors, three-digit, short]
level: 3.7
minutes: 8

params:
  kind: [greatest, number, sum]
  base: [12, 18, 20, 24, 28, 30, 36, 40, 42, 45, 50, 54, 56, 63, 70, 75]
  last: [80, 100, 125, 160, 200]

let:
  weight(d): totient(d) if kind == 'greatest' else 1 if kind == 'number' else d
  rows: "[[d, last // d, weight(d), weight(d) * (last // d)] for d in divisors(base)]"
  total: sum(row[3] for row in rows)
  value(j): >-
    gcd(j, base) if kind == 'greatest' else len(divisors(gcd(j, base))) if kind == 'number' else
    sum(divisors(gcd(j, base)))

require:
  - last % base != 0 and total <= 999

cases:
  greatest: kind == 'greatest'
  number: kind == 'number'
  sum: kind == 'sum'

ask: |
  For a positive integer $n$, let $f(n)$ be the
  {% if kind == "greatest" %}greatest common divisor of{% else %}{{ kind }} of {% if kind == "sum" %}the {% endif %}positive integers that divide both{% endif %}
  $n$ and {{ base }}. What is $f(1) + f(2) + \cdots + f({{ last }})$?
answer: total
check: sum(value(j) for j in 1..last)
plausible: is_integer(given) and given > last
space: 5cm
hint: Sort the work by the divisors of {{ base }} instead of by $n$.
insight: Changing the order of summation counts each divisor once for each of its multiples.

solution: |
  {% if kind == "greatest" %}
  Every positive integer is the sum of $\varphi(d)$ over its divisors $d$, where $\varphi$ is Euler's function. So
  $f(n)$ is the sum of $\varphi(d)$ over the common divisors $d$ of $n$ and {{ base }}.
  {% else %}
  Each common divisor $d$ of $n$ and {{ base }} contributes {% if kind == "sum" %}$d${% else %}1{% endif %} to $f(n)$.
  {% endif %}
  A divisor $d$ of {{ base }} therefore contributes once for each of its multiples up to {{ last }}:
  {{ rows | table(head=["$d$", "Multiples", "Each", "In all"], across=true) }}
  The last row adds up to {{ answer }}.

mistakes:
  - answer: total - last
    feedback: The divisor 1 contributes for every $n$.
  - answer: sum(weight(d) * ceil(last / d) for d in divisors(base))
    feedback: Round down when you count the multiples of a divisor.
  - answer: last // base * sum(weight(d) * base / d for d in divisors(base))
    feedback: That covers only the full blocks of {{ base }} integers.
  - answer: total - weight(base) * (last // base)
    feedback: The number {{ base }} is one of its own divisors.
