format: 1
id: two-temperature-scales
title: A homemade thermometer
topics: [algebra, linear-equations, short]
level: 2.0
minutes: 4

params:
  kind: [same, double]
  slope: [1/2, 2/3, 3/4, 4/5, 3/5, 5/4, 4/3, 3/2, 5/2, 3]
  zero: [-20, -14, -10, -7, 5, 9, 11, 14, 15, 18, 21]
  low: [10, 12, 15, 20]
  span: [20, 30]
let:
  k: 1 if kind == 'same' else 2
  high: low + span
  u: slope * low + zero
  v: slope * high + zero
  t: zero / (k - slope)
require:
  - >-
    is_integer(u) and is_integer(v) and u > 0 and is_integer(t) and 5 <= t <= 100 and t != low and t
    != high
cases:
  same: kind == 'same'
  double: kind == 'double'

ask: |
  A homemade thermometer has an evenly spaced scale. It reads {{ u }} at {{ low }} degrees Celsius
  and {{ v }} at {{ high }} degrees Celsius. At how many degrees Celsius is its reading
  {% if kind == 'same' %}equal to{% else %}twice{% endif %} the Celsius temperature?
answer: t
check: first(x for x in 0..100 if (k * x - u) * span == (v - u) * (x - low))
plausible: is_integer(given)
space: 3cm
hint: How much does the reading change for each degree?
insight: The reading is a linear function of the temperature.
solution: |
  The reading rises {{ calc(expr="v - u") }} in {{ span }} degrees, which is ${{ slope }}$ per
  degree. So at $t$ degrees it is
  ${{ u }} + {{ slope }}(t - {{ low }}) = {{ slope }}t + {{ zero }}$. Setting this equal to
  ${{ k }}t$ gives $t = {{ answer }}$.
mistakes:
  - answer: abs(zero)
    feedback: The two scales differ in the size of a step as well as in where they start.
  - answer: u / abs(k - slope)
    feedback: The reading {{ u }} is at {{ low }} degrees, not at 0.
  - answer: abs(zero) / (k + slope)
    feedback: Subtract when collecting the terms in $t$.
  - answer: t + low if kind == 'same' else 2 * t
    feedback: >-
      {% if kind == 'same' %}The solution is already measured from 0 degrees.{% else %}That is the
      reading, not the temperature.{% endif %}
