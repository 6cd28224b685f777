format: 1
id: sure-pair-of-cards
title: Sure of a pair
topics: [games, logic, pigeonhole, short, three-digit]
level: 3.2
minutes: 4

params:
  kind: [difference, sum, multiple]
  n: range(43, 118, 5)
  j: 0..3

let:
  d: "[4, 6, 7, 9][j]"
  m: "[6, 7, 8, 11][j]"
  k: "[2, 3, 4, 5][j]"
  rounds: n // (2 * d)
  rest: n % (2 * d)
  sizes: "[(n - r) // m + 1 for r in 1..(m - 1) // 2]"
  singles: 2 - m % 2
  terms: "[n // k^t for t in 0..6 if k^t <= n]"
  safe: >-
    rounds * d + min(rest, d) if kind == 'difference' else (sum(sizes) + singles if kind == 'sum'
    else sum((-1)^t * x for t, x in enumerate(terms)))
  chain(x): 0 if x > n else 1 + chain(x + d if kind == 'difference' else x * k)
  pile(r): len([x for x in 1..n if x % m == r])
  by_piles: sum(1 if 2 * r % m == 0 else max(pile(r), pile(m - r)) for r in 0..m // 2)
  heads: 1..d if kind == 'difference' else [x for x in 1..n if x % k != 0]

ask: |
  Cards numbered 1 to {{ n }} are shuffled and laid face down. What is the least number of cards
  that must be turned over to be sure that
  {% if kind == "difference" %}
  two of the numbers showing differ by exactly {{ d }}?
  {% elif kind == "sum" %}
  two of the numbers showing have a sum that is divisible by {{ m }}?
  {% else %}
  one of the numbers showing is exactly {% if k == 2 %}twice{% else %}{{ k | words }}
  times{% endif %} another?
  {% endif %}
answer: safe + 1
check: 1 + (by_piles if kind == 'sum' else sum(ceil(chain(x) / 2) for x in heads))
type: integer
plausible: 2 < given <= n
unit: cards
space: 5cm

hint: How many cards can be showing with no such pair among them?
insight: >-
  Split the cards into groups that cannot clash with one another, and take the most from each.
solution: |
  Find the most cards that can show with no such pair.
  {% if kind == "difference" %}
  Split the numbers into {{ d }} chains $x, x + {{ d }}, x + {{ 2 * d }}, \ldots$. No two neighbors
  in a chain may show, so the best choice is every other number of each chain, starting with the
  first. That takes the first {{ d }} of every {{ 2 * d }} numbers. Since ${{ n }} = {{ rounds }}
  \cdot {{ 2 * d }} + {{ rest }}$, it gives {{ safe }} cards.
  {% elif kind == "sum" %}
  Sort the numbers by their remainders on division by {{ m }}. Remainders $r$ and ${{ m }} - r$
  cannot both show. The smaller remainder has at least as many cards, so take all the cards with
  remainders from 1 to {{ sizes | length }}, which number ${{ sizes | join(sep=" + ") }}$. One
  multiple of {{ m }} can be added{% if singles == 2 %}, and one number with remainder
  {{ calc(expr="m / 2") }}{% endif %}. That gives {{ safe }} cards.
  {% else %}
  Split the numbers into chains $x, {{ k }}x, {{ k * k }}x, \ldots$, where $x$ is not a multiple of
  {{ k }}. No two neighbors in a chain may show, so the best choice is every other number of each
  chain, starting with the first. To count these, start with all the numbers, take away the
  multiples of {{ k }}, add back the multiples of {{ k * k }}, and so on:
  $${% for x in terms %}{% if not loop.first %}{% if loop.index is even %} - {% else %} +
  {% endif %}{% endif %}{{ x }}{% endfor %} = {{ safe }}.$$
  {% endif %}
  One card more forces a pair, so the answer is {{ answer }}.

mistakes:
  - answer: safe
    feedback: That many cards can still show no such pair. One more is needed.
  - answer: ceil(n / 2) + 1
    feedback: The cards do not simply split into pairs. Work out the largest safe set.
  - answer: >-
      rounds * d + 1 if kind == 'difference' else (sum(sizes) + 1 if kind == 'sum' else n - n // k + 1)
    feedback: A set of that many cards can still avoid such a pair.
  - answer: >-
      n - d + 1 if kind == 'difference' else (safe + n // m if kind == 'sum' else n - n // k + n //
      k^2 + 2)
    feedback: No set of one card fewer than that avoids such a pair.
