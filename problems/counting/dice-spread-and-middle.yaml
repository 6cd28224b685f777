format: 1
id: dice-spread-and-middle
title: Highest, lowest and middle
topics: [counting, probability, short]
level: 3.2
minutes: 4

params:
  kind: [spread, middle]
  n: [6, 8, 10, 12]
  k: 3..4
  r: 2..10

let:
  each: (r + 1)^k - 2 * r^k + (r - 1)^k
  distinct: 6 * (r - 1) * (n - r)
  good: (n - r) * each if kind == 'spread' else distinct + 3 * (n - 1) + 1
  every: n^k

require:
  - r < n and (k == 3 or (kind == 'spread' and n <= 8))

ask: |
  {{ k | words | capitalize }} fair dice, each with faces numbered 1 to {{ n }}, are rolled. What is
  the probability that
  {% if kind == "spread" %}
  the largest and the smallest of the numbers rolled differ by exactly {{ r }}?
  {% else %}
  the median of the three numbers rolled is {{ r }}?
  {% endif %}
direction: Express your answer as a common fraction.
answer: good / every
check: >-
  len([1 for roll in tuples(1..n, k) if (max(roll) - min(roll) if kind == 'spread' else
  sorted(roll)[1]) == r]) / every
plausible: 0 < given < 1 and every % denominator(given) == 0
space: 5cm

hint: >-
  {% if kind == "spread" %}Fix the smallest number first.{% else %}How many of the dice show
  {{ r }}?{% endif %}
insight: Count ordered rolls, taking care with those in which a number repeats.
solution: |
  {% if kind == "spread" %}
  The smallest and largest numbers can be chosen in {{ (n - r) | count(of="way") }}. Every die must
  then show one of the {{ r + 1 }} numbers from the smallest to the largest, and both of those must
  appear. Take away the rolls that miss one of them and add back those that miss both:
  $${{ r + 1 }}^{{ k }} - 2 \cdot {{ r }}^{{ k }} + {{ r - 1 }}^{{ k }} = {{ each }}.$$
  That makes {{ good }} rolls.
  {% else %}
  If exactly one die shows {{ r }}, one of the others is lower and one is higher, which gives $6
  \cdot {{ r - 1 }} \cdot {{ n - r }} = {{ distinct }}$ rolls. If exactly two show {{ r }}, the
  third may show any other number, which gives $3 \cdot {{ n - 1 }} = {{ 3 * (n - 1) }}$ rolls. One
  more roll has all three showing {{ r }}. That makes {{ good }} rolls.
  {% endif %}
  There are ${{ n }}^{{ k }} = {{ every }}$ equally likely rolls, so the probability is
  ${{ answer }}$.

mistakes:
  - answer: ((n - r) * k * (k - 1) * (r - 1)^(k - 2) if kind == 'spread' else distinct) / every
    feedback: |
      That leaves out the rolls in which {% if kind == "spread" %}the largest or smallest
      number{% else %}{{ r }}{% endif %} appears more than once.
  - answer: >-
      ((n - r) * k * (k - 1) * (r + 1)^(k - 2) if kind == 'spread' else 6 * r * (n - r + 1)) / every
    feedback: A roll with a repeated number has fewer orders than that allows.
  - answer: (each if kind == 'spread' else good - 1) / every
    feedback: |
      {% if kind == "spread" %}The smallest number need not be 1.{% else %}All three dice may show
      {{ r }}.{% endif %}
  - answer: ((n - r + 1) * each if kind == 'spread' else good + 2) / every
    feedback: |
      {% if kind == "spread" %}The smallest number is at most {{ n - r }}.{% else %}The roll with
      three equal numbers was counted three times.{% endif %}
