format: 1
id: two-raffle-tickets
title: Two tickets from a hat
topics: [counting, probability, short]
level: 1.8
minutes: 3

params:
  kind: 0..2
  n: 5..21
  m: [2, 3, 5, 7]
cases: {product: kind == 0, even: kind == 1, odd: kind == 2}
let:
  hit: n // m
  miss: n - hit
  pairs: binomial(n, 2)
  same: binomial(hit, 2) + binomial(miss, 2)
  good: pairs - binomial(miss, 2) if kind == 0 else same if kind == 1 else hit * miss
require:
  - (kind == 0 or m == 2) and hit >= 2

ask: |
  Tickets numbered 1 through {{ n }} are in a hat. Two different tickets are drawn at random. What
  is the probability that the {% if kind == 0 %}product{% else %}sum{% endif %} of their numbers is
  {% if kind == 0 %}{% if m == 2 %}even{% else %}a multiple of
  {{ m }}{% endif %}{% elif kind == 1 %}even{% else %}odd{% endif %}?
direction: Express your answer as a common fraction.
answer: good / pairs
check: >-
  mean([1 if (x * y % m == 0 if kind == 0 else (x + y) % 2 == 0 if kind == 1 else (x + y) % 2
  == 1) else 0 for x, y in permutations(1..n, 2)])
plausible: 0 < given < 1
space: 2cm
hint: |
  {% if kind == 0 %}
  Count the pairs that fail.
  {% else %}
  Sort the tickets into odd and even.
  {% endif %}
insight: Only the kind of each number matters, so count pairs by kind.
solution: |
  There are ${{ n }} \cdot {{ calc(expr="n - 1") }} \div 2 = {{ pairs }}$ pairs.
  {% if kind == 0 %}
  A pair fails when both tickets are among the {{ miss }} that are not multiples of {{ m }}, and
  there are {{ calc(expr="binomial(miss, 2)") }} such pairs. That leaves {{ good }}.
  {% elif kind == 1 %}
  The sum is even when both tickets are among the {{ miss }} odd ones or both are among the
  {{ hit }} even ones. That gives
  ${{ calc(expr="binomial(miss, 2)") }} + {{ calc(expr="binomial(hit, 2)") }} = {{ good }}$ pairs.
  {% else %}
  The sum is odd when one ticket is odd and one is even, which gives
  ${{ miss }} \cdot {{ hit }} = {{ good }}$ pairs.
  {% endif %}
  The probability is ${{ answer }}$.
mistakes:
  - answer: 1 - good / pairs
    feedback: That is the probability that it does not happen.
  - answer: >-
      1 - (miss / n)^2 if kind == 0 else (hit^2 + miss^2) / n^2 if kind == 1 else 2 * hit * miss /
      n^2
    feedback: The same ticket cannot be drawn twice.
  - answer: >-
      hit * miss / pairs if kind == 0 else binomial(miss, 2) / pairs if kind == 1 else good / (2 *
      pairs)
    feedback: |
      {% if kind == 0 %}
      Both tickets may be multiples of {{ m }}.
      {% elif kind == 1 %}
      Two even numbers also have an even sum.
      {% else %}
      The odd ticket may come first or second.
      {% endif %}
