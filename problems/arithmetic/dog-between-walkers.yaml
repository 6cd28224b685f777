format: 1
id: dog-between-walkers
title: The tireless dog
topics: [arithmetic, rates, short]
level: 1.5
minutes: 2

params:
  kind: 0..1
  a: range(50, 90, 10)
  b: range(30, 70, 10)
  dog: [120, 150, 200, 250]
  t: 4..12
cases: {meeting: kind == 0, chase: kind == 1}
let:
  closing: a + b if kind == 0 else a - b
  gap: closing * t
require:
  - a > b and gap >= 100

ask: |
  {% if kind == 0 %}
  Ravi and Lena, {{ gap }} meters apart, walk toward each other at {{ a }} and {{ b }} meters per
  minute.
  {% else %}
  Ravi, walking {{ a }} meters per minute, follows Lena, who is {{ gap }} meters ahead walking
  {{ b }} meters per minute.
  {% endif %}
  Their dog runs back and forth between them at {{ dog }} meters per minute until they meet. How
  many meters does it run?
answer: dog * t
check: sum(dog for m in 0..20 if a * m < gap + (-b if kind == 0 else b) * m)
plausible: given > 0 and given % 10 == 0
space: 2cm
hint: For how long does the dog run?
insight: The dog's distance depends only on its speed and the time, not on where it turns.
solution: |
  The gap shrinks by ${{ a }} {% if kind == 0 %}+{% else %}-{% endif %} {{ b }} = {{ closing }}$
  meters each minute, so they meet after ${{ gap }} \div {{ closing }} = {{ t }}$ minutes. The dog
  runs all that time, covering ${{ dog }} \cdot {{ t }} = {{ answer }}$ meters.
mistakes:
  - answer: dog * gap / a
    feedback: Lena is walking too, which changes the time until they meet.
  - answer: a * t
    feedback: That is how far Ravi walks.
  - answer: 2 * dog * t
    feedback: The dog's time already includes its runs in both directions.
  - answer: dog * gap / (a - b if kind == 0 else a + b)
    feedback: |
      The gap closes at the {% if kind == 0 %}sum{% else %}difference{% endif %} of the two walking
      speeds.
