format: 1
id: ordered-digits-fixed-place
title: Digits in order
topics: [counting, combinations, digits, short]
level: 2.3
minutes: 4

params:
  kind: [rising, falling]
  k: 3..6
  before: 1..4
  d: 2..8
let:
  after: k - 1 - before
  below: d - 1 if kind == 'rising' else d
  above: 9 - d
  left: below if kind == 'rising' else above
  right: above if kind == 'rising' else below
  place: "['ones', 'tens', 'hundreds', 'thousands', 'ten-thousands'][after]"
  one: binomial(left, before)
  two: binomial(right, after)
require:
  - after >= 1 and before <= left and after <= right
  - one * two >= 9 and (one * two not in [15, 30] or k % 2 == 0 and d % 2 == 0)
cases:
  rising: kind == 'rising'
  falling: kind == 'falling'

ask: |
  How many {{ k | words }}-digit positive integers have {{ d }} as their {{ place }} digit, and
  digits that strictly {% if kind == 'rising' %}increase{% else %}decrease{% endif %} from left to
  right?
answer: one * two
check: >-
  len([s for s in combinations(0..9, k) if s[0] > 0 and s[before] == d]) if kind == 'rising' else
  len([s for s in combinations(0..9, k) if s[after] == d])
plausible: is_integer(given) and given > 0
space: 3cm
hint: Once the digits are chosen, in how many orders can they stand?
insight: A set of digits can be put in order in just one way, so only the choices count.
solution: |
  The number needs {{ before | count(of="digit") }} to the left of the {{ d }} and {{ after }} to
  its right.
  {% if kind == 'rising' %}
  The left side can use any digit below {{ d }} except 0, which cannot start a number. The right
  side can use any digit above {{ d }}.
  {% else %}
  The left side can use any digit above {{ d }}. The right side can use any digit below {{ d }},
  including 0.
  {% endif %}
  Each choice can be put in order in one way, so the count is
  $\binom{{ left }}{{ before }}\binom{{ right }}{{ after }} = {{ one }} \cdot {{ two }} = {{ answer }}$.
mistakes:
  - answer: binomial(d, before) * two if kind == 'rising' else one * binomial(d - 1, after)
    feedback: >-
      {% if kind == 'rising' %}The first digit cannot be 0.{% else %}The last digit can be
      0.{% endif %}
  - answer: one + two
    feedback: Each choice on the left goes with each choice on the right, so multiply.
  - answer: one * two * factorial(before) * factorial(after)
    feedback: The chosen digits can stand in only one order.
  - answer: binomial(9 if kind == 'falling' else 8, k - 1)
    feedback: That lets the {{ d }} stand in any place.
