format: 1
id: deal-and-duck
title: The last two cards
topics: [games, processes, three-digit, short]
level: 3.7
minutes: 9

params:
  cards: 70..190

models:
  deck:
    state: [order]
    end: len(order) == 2
    moves:
      deal:
        set:
          order: slice(order, 2) + [order[1]]

let:
  power: 2 ^ (len(digits(cards, 2)) - 1)
  half: power / 2
  extra: cards - power
  bottom: 2 * extra
  unseen: cards - bottom
  middle: bottom + half if half <= unseen else 2 * (half - unseen)

require:
  - extra >= 4 and unseen >= 4

ask: |
  A deck has cards numbered 1 to {{ cards }} in order from the top. You repeatedly throw away the
  top card and then move the next card to the bottom, until exactly two cards are left. What is the
  sum of their numbers?
type: integer
answer: middle + bottom
check: sum(final(deck(1..cards)).order)
plausible: is_integer(given) and 3 <= given < 2 * cards
space: 4cm
hint: For which sizes of deck is the result easy to predict? Your deck will shrink to such a size.
insight: Once the deck's size is a power of 2, the middle card and the bottom card last the longest.
solution: |
  One pass through a deck of even size keeps the cards in the even positions, in order. So if the
  size is a power of 2, the passes keep the cards whose positions were multiples of 2, then of 4,
  and so on. The last two cards are the one at the end of the top half and the one at the bottom.

  The deck has {{ power }} cards after ${{ cards }} - {{ power }} = {{ extra }}$ moves. From the
  top, it then holds the {{ unseen }} untouched cards
  ${{ bottom + 1 }}, {{ bottom + 2 }}, \ldots, {{ cards }}$, followed by
  $2, 4, \ldots, {{ bottom }}$. The bottom card is {{ bottom }}.
  {% if half <= unseen %}
  Position {{ half }} is among the untouched cards, and holds
  ${{ bottom }} + {{ half }} = {{ middle }}$.
  {% else %}
  Position {{ half }} is among the cards that were moved, and holds
  $2({{ half }} - {{ unseen }}) = {{ middle }}$.
  {% endif %}
  The sum is ${{ middle }} + {{ bottom }} = {{ answer }}$.
mistakes:
  - answer: power + half
    feedback: |
      The passes do not always keep the even positions. After a pass through an odd number of cards,
      the pattern shifts.
  - answer: middle % cards + bottom + 2
    feedback: That moves a card to the bottom first. Each move starts by throwing a card away.
  - answer: bottom
    feedback: That is the card that would be left last. Add the one that is left with it.
