format: 1
id: spinner-product-multiple
title: A product of spins
topics: [counting, probability, complementary-counting, short]
level: 2.5
minutes: 5

params:
  kind: [square, pair]
  s: 5..12
  spins: 2..3
  m: "[4, 9] if kind == 'square' else [6, 10, 14, 15]"
let:
  p: factorize(m)[0][0]
  q: m / p
  total: s^spins
  nop: s - s // p
  noq: s - s // q
  neither: s - s // p - s // q + s // m
  once: s // p - s // m
  bad: >-
    nop^spins + spins * once * nop^(spins - 1) if kind == 'square' else nop^spins + noq^spins -
    neither^spins
require:
  - q <= s and total <= 1000 and (m != 9 or s >= 6)
cases:
  square: kind == 'square'
  pair: kind == 'pair'

ask: |
  A fair spinner has {{ s }} equal sectors numbered 1 to {{ s }}. It is spun
  {% if spins == 2 %}twice{% else %}three times{% endif %}. What is the probability that the product
  of the numbers spun is a multiple of {{ m }}?
direction: Express your answer as a common fraction.
answer: 1 - bad / total
check: len([t for t in tuples(1..s, spins) if product(t) % m == 0]) / total
plausible: 0 < given < 1
space: 3cm
hint: Count the outcomes whose product is not a multiple of {{ m }}.
insight: It is easier to count the ways in which a needed prime factor can be missing.
solution: |
  Count the failures among the ${{ s }}^{{ spins }} = {{ total }}$ outcomes.
  {% if kind == 'square' %}
  In ${{ nop }}^{{ spins }} = {{ calc(expr="nop^spins") }}$ of them, no spin is a multiple of
  {{ p }}. The product also fails if just one spin is a multiple of {{ p }} and that spin is not a
  multiple of {{ m }}. Choosing which spin, its number and the rest gives
  ${{ spins }} \cdot {{ once }} \cdot {{ calc(expr="nop^(spins - 1)") }} = {{ calc(expr="spins * once * nop^(spins - 1)") }}$
  more.
  {% else %}
  There are ${{ nop }}^{{ spins }} = {{ calc(expr="nop^spins") }}$ with no multiple of {{ p }} and
  ${{ noq }}^{{ spins }} = {{ calc(expr="noq^spins") }}$ with no multiple of {{ q }}. The
  ${{ neither }}^{{ spins }} = {{ calc(expr="neither^spins") }}$ with neither are in both counts.
  {% endif %}
  So {{ bad }} outcomes fail, and the probability is $1 - \frac{{ bad }}{{ total }} = {{ answer }}$.
mistakes:
  - answer: bad / total
    feedback: That is the probability that the product is not a multiple of {{ m }}.
  - answer: 1 - nop^spins / total
    feedback: A multiple of {{ p }} need not be a multiple of {{ m }}.
  - answer: 1 - (s - s // m)^spins / total
    feedback: The factors of {{ m }} can come from different spins.
  - answer: (s // p / s)^2 if kind == 'square' else (1 - (nop / s)^spins) * (1 - (noq / s)^spins)
    feedback: >-
      {% if kind == 'square' %}There are other ways for the spins to supply two factors of
      {{ p }}.{% else %}Having a factor of {{ p }} and having a factor of {{ q }} are not
      independent.{% endif %}
