format: 1
id: swapping-worn-tires
title: Making tires last
topics: [arithmetic, rates, short]
level: 2.7
minutes: 5

params:
  kind: [bicycle, swap, tricycle]
  front: range(1200, 6000, 300)
  rear: range(600, 4200, 100)
let:
  backs: 1 if kind == 'bicycle' or kind == 'swap' else 2
  tires: backs + 1
  stretch: lcm(front, rear)
  used: stretch / front + backs * stretch / rear
  far: tires * stretch / used
require:
  - rear < front <= 4 * rear and far % 20 == 0 and stretch <= 30000
  - 2 * front % far != 0 and 2 * rear % far != 0
cases:
  bicycle: kind == 'bicycle'
  swap: kind == 'swap'
  tricycle: kind == 'tricycle'

ask: |
  A tire wears out after {{ front }} miles on the front of a
  {% if kind == 'bicycle' or kind == 'swap' %}bicycle{% else %}tricycle{% endif %} or {{ rear }}
  miles on {% if kind == 'bicycle' or kind == 'swap' %}the rear{% else %}either rear
  wheel{% endif %}.
  {% if kind == 'bicycle' %}
  Starting with two new tires and swapping them as needed, what is the greatest number of miles that
  can be ridden?
  {% elif kind == 'swap' %}
  Two new tires are swapped once, so that they wear out together. After how many miles are they
  swapped?
  {% else %}
  Starting with three new tires and swapping them as needed, what is the greatest number of miles
  that can be ridden?
  {% endif %}
answer: far if kind == 'bicycle' or kind == 'tricycle' else far / 2
check: >-
  sum(solve([x / front + y / rear == 1, y / front + x / rear == 1], [x, y])) if kind == 'bicycle'
  else solve([x / front + y / rear == 1, y / front + x / rear == 1], [x, y])[0] if kind == 'swap'
  else sum(solve([x / front + (y + z) / rear == 1, y / front + (x + z) / rear == 1, z / front + (x +
  y) / rear == 1], [x, y, z]))
plausible: given % 10 == 0 and (0 < given < rear if kind == 'swap' else rear < given < front) and all(p <= 19 for p, t in factorize(given))
space: 3cm
hint: How much of a tire is used up, on all wheels together, in each mile?
insight: The total wear per mile is the same however the tires are arranged.
solution: |
  Each mile uses up
  $\frac{1}{{ front }} + \frac{{ backs }}{{ rear }} = {{ calc(expr="tires / far") }}$ of a tire in
  all, so {{ tires }} tires can last at most
  ${{ tires }} \div {{ calc(expr="tires / far") }} = {{ far }}$ miles. They wear out together when
  each spends the same distance on the front.
  {% if kind == 'swap' %}
  So the swap comes halfway, after {{ answer }} miles.
  {% endif %}
mistakes:
  - answer: >-
      (front + backs * rear) / tires if kind == 'bicycle' or kind == 'tricycle' else (front + rear)
      / 4
    feedback: Average the wear per mile, not the lifetimes.
  - answer: far / tires if kind == 'bicycle' or kind == 'tricycle' else far
    feedback: >-
      {% if kind == 'bicycle' or kind == 'tricycle' %}That is the distance between
      swaps.{% else %}That is the whole distance ridden.{% endif %}
  - answer: >-
      front + rear - far if kind == 'bicycle' else rear / 2 if kind == 'swap' else 2 * front * rear
      / (front + rear)
    feedback: >-
      {% if kind == 'bicycle' %}Add the fractions of a tire that are used in one
      mile.{% elif kind == 'swap' %}The tires last longer than {{ rear }} miles when they are
      swapped.{% else %}There are two rear wheels.{% endif %}
