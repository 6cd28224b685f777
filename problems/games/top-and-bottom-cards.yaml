format: 1
id: top-and-bottom-cards
title: One from the top, one from the bottom
topics: [games, optimization, three-digit]
level: 3.9
minutes: 9

params:
  sizes: "[[3, 2, 3, 3], [3, 4, 1, 3], [1, 3, 2, 5], [5, 2, 2, 3]]"
  shuffle: [5, 7, 11, 12, 17, 18]
  cut: 1..3
  asked: [top, bottom]

let:
  card(i): (shuffle * (i + cut) ^ 3 + 4 * cut) % 29 + 1
  piles: "[[card(sum(slice(sizes, 0, p)) + i) for i in 0..sizes[p] - 1] for p in 0..3]"
  first: piles[0]
  second: piles[1]
  third: piles[2]
  fourth: piles[3]
  total: sum(flatten(piles))
  uppers: flatten([slice(pile, 0, len(pile) // 2) for pile in piles])
  upper: sum(uppers)
  middles: reversed(sorted(pile[len(pile) // 2] for pile in piles if len(pile) % 2 == 1))
  her_middles: "[middles[i] for i in 0..len(middles) - 1 if i % 2 == 0]"
  hers: upper + sum(her_middles)
  share(score): score if asked == 'top' else total - score

models:
  # For each pile, the places of its top and bottom cards.
  table:
    state: [a, aa, b, bb, c, cc, d, dd, top]
    moves:
      first_top: {when: top == 1 and a <= aa, set: {a: a + 1, top: 0}, cost: "first[a]"}
      second_top: {when: top == 1 and b <= bb, set: {b: b + 1, top: 0}, cost: "second[b]"}
      third_top: {when: top == 1 and c <= cc, set: {c: c + 1, top: 0}, cost: "third[c]"}
      fourth_top: {when: top == 1 and d <= dd, set: {d: d + 1, top: 0}, cost: "fourth[d]"}
      first_bottom: {when: top == 0 and a <= aa, set: {aa: aa - 1, top: 1}, cost: "first[aa]"}
      second_bottom: {when: top == 0 and b <= bb, set: {bb: bb - 1, top: 1}, cost: "second[bb]"}
      third_bottom: {when: top == 0 and c <= cc, set: {cc: cc - 1, top: 1}, cost: "third[cc]"}
      fourth_bottom: {when: top == 0 and d <= dd, set: {dd: dd - 1, top: 1}, cost: "fourth[dd]"}

ask: |
  Four piles of numbered cards are spread out so that every card can be seen. From top to bottom they read:

  {% for pile in piles %}
  - {{ pile | join(sep=", ") }}
  {% endfor %}

  Imani and Tomas take turns until no card is left, and Imani starts. On her turn Imani takes the top
  card of any pile. On his turn Tomas takes the bottom card of any pile. Each plays to make the sum of
  their own cards as large as possible. What is the sum of
  {% if asked == "top" %}Imani's{% else %}Tomas's{% endif %} cards at the end?
answer: share(hers)
check: share((total + margin(table(0, sizes[0] - 1, 0, sizes[1] - 1, 0, sizes[2] - 1, 0, sizes[3] - 1, 1))) / 2)
plausible: 0 < given < total
space: 5cm
hint: What can a player make sure of by always answering in the pile that the other has just used?
insight: Each player can guard their own half of every pile, so only the middle cards are fought over.
solution: |
  By answering in the pile that the other has just used, either player can make sure of their own half
  of every pile. Only the middle cards of the piles of odd size are open to both. They are
  {{ middles | list }}.

  Imani can start in the odd pile with the largest middle card, which secures that card. From then on
  she answers Tomas in his pile, unless he is the first to use another odd pile, and in that case she
  claims the best unused odd pile. If there is none, she takes any top card, since being a card ahead
  never hurts. Tomas can play in the same way. So each gets their own halves, and the middle cards go to
  them in turn, largest first. Since these shares use up all the cards, neither can do better.

  The upper halves hold ${{ uppers | join(sep=" + ") }} = {{ upper }}$. Imani also gets
  {{ her_middles | list }} from the middles, which makes {{ hers }}.
  {% if asked == "bottom" %}
  All the cards add up to {{ total }}, so Tomas gets ${{ total }} - {{ hers }} = {{ answer }}$.
  {% endif %}
mistakes:
  - answer: share(upper + sum(middles))
    feedback: Imani can claim only one middle card before Tomas claims the best of the others.
  - answer: share(upper + sum(middles) - sum(her_middles))
    feedback: Imani moves first, so she is the one who claims the largest middle card.
  - answer: share(upper)
    feedback: That gives all the middle cards of the odd piles to Tomas.
  - answer: total - share(hers)
    feedback: That is the other player's sum.
