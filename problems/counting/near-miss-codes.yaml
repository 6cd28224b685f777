format: 1
id: near-miss-codes
title: Nearly the right code
topics: [counting, multiplication-principle, short]
level: 2.0
minutes: 4

params:
  kind: [exactly, most]
  dials: 3..6
  n: 4..10
  wrong: 1..3
let:
  each: "[binomial(dials, j) * (n - 1)^j for j in 0..wrong]"
  ways: binomial(dials, wrong)
require:
  - wrong < dials and 15 <= each[-1] <= 2000
cases:
  exactly: kind == 'exactly'
  most: kind == 'most'

ask: |
  A lock has {{ dials | words }} dials, each with {{ n }} positions, and just one setting opens it.
  How many settings have {% if kind == 'exactly' %}exactly{% else %}at most{% endif %}
  {{ wrong | words }} {{ wrong | pluralize(singular="dial", plural="dials") }} in a wrong position?
answer: each[-1] if kind == 'exactly' else sum(each)
check: >-
  sum(product(t) for t in tuples([1, n - 1], dials) if (count(t, n - 1) == wrong if kind ==
  'exactly' else count(t, n - 1) <= wrong))
plausible: is_integer(given) and 0 < given < n^dials
space: 3cm
hint: Choose which dials are wrong, and then what they show.
insight: A wrong dial can show anything but its one right position.
solution: |
  A wrong dial has {{ calc(expr="n - 1") }} possible positions. To have exactly {{ wrong }} wrong,
  choose which in $\binom{{ dials }}{{ wrong }} = {{ ways }}$ ways and then the positions in
  {{ calc(expr="(n - 1)^wrong") }} ways, for {{ calc(expr="each[-1]") }} settings.
  {% if kind == 'most' %}
  Counting in this way for every number of wrong dials from 0 to {{ wrong }} gives
  ${{ each | join(sep=" + ") }} = {{ answer }}$.
  {% endif %}
mistakes:
  - answer: ways * n^wrong
    feedback: A wrong dial cannot show its right position.
  - answer: (n - 1)^wrong
    feedback: The wrong dials can be chosen in several ways.
  - answer: sum(each) if kind == 'exactly' else sum(each) - 1
    feedback: >-
      {% if kind == 'exactly' %}That includes settings with fewer wrong dials.{% else %}The setting
      that opens the lock has no wrong dial, so it counts too.{% endif %}
  - answer: dials^wrong * (n - 1)^wrong
    feedback: The wrong dials are different dials, chosen in no particular order.
