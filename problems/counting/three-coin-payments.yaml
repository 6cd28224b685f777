format: 1
id: three-coin-payments
title: Paying with three coins
topics: [counting, casework, money, short]
level: 2.2
minutes: 4

params:
  kind: [any, each]
  total: 15..40
  big: [5, 7]
let:
  spare: total if kind == 'any' else total - big - 3
  each: "[(spare - big * j) // 2 + 1 for j in 0..spare // big]"
  least: 0 if kind == 'any' else 1
  tally(t, low): len([1 for x in low..t // big for y in low..t // 2 if t - big * x - 2 * y >= low])
require:
  - 14 <= spare <= 33
cases:
  any: kind == 'any'
  each: kind == 'each'

ask: |
  The coins of Lunaria are worth 1, 2 and {{ big }} crowns. How many different combinations of these
  coins are worth exactly {{ total }} crowns{% if kind == 'any' %}?{% else %}, if each kind of coin
  must be used at least once?{% endif %}
answer: sum(each)
check: tally(total, least)
plausible: is_integer(given) and given > 0
space: 3cm
hint: Choose the number of {{ big }}-crown coins first.
insight: Once the larger coins are chosen, the 1-crown coins are forced.
solution: |
  {% if kind == 'each' %}
  Set aside one coin of each kind. That leaves {{ spare }} crowns to make freely.
  {% endif %}
  Use from 0 to {{ calc(expr="spare // big") }} coins worth {{ big }}. If $r$ crowns remain, the
  number of 2-crown coins can be anything from 0 to half of $r$, rounded down, and 1-crown coins
  make up the rest. The counts add up to ${{ each | join(sep=" + ") }} = {{ answer }}$.
mistakes:
  - answer: sum(each) - len(each)
    feedback: The count of 2-crown coins starts from 0, which gives one more choice in every case.
  - answer: sum(each) - each[0]
    feedback: That misses the case with the fewest {{ big }}-crown coins.
  - answer: tally(total, 1 - least)
    feedback: >-
      {% if kind == 'any' %}A combination need not use every kind of coin.{% else %}Each kind of
      coin must be used.{% endif %}
  - answer: each[0] * len(each)
    feedback: More large coins leave fewer choices for the 2-crown coins.
