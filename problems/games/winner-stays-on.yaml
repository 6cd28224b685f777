format: 1
id: winner-stays-on
title: The winner stays on
topics: [games, logic, tournaments, short]
level: 2.9
minutes: 5

params:
  kind: [played, lost]
  n: 17..36
  w: 3..14
let:
  out: (n - w) / 2
  on(left, wins): >-
    [] if wins < 0 or wins > left else [0] if left == 0 else unique([g + 1 for g in on(left - 1,
    wins - 1) + off(left - 1, wins)])
  off(left, wins): on(max(left - 1, 0), wins)
  options: unique(on(n, w) + off(n, w))
require:
  - (n - w) % 2 == 0 and out >= 6
cases:
  played: kind == 'played'
  lost: kind == 'lost'

ask: |
  Three friends play {{ n }} games of table tennis, two at a time. After each game, the winner stays
  on and the loser gives way to the friend who sat out. Yusuf wins exactly {{ w }} games. How many
  games does he {% if kind == 'played' %}play{% else %}lose{% endif %}?
answer: w + out if kind == 'played' else out
check: (options[0] - (w if kind == 'lost' else 0)) if len(options) == 1 else -1
plausible: is_integer(given) and (w < given <= n if kind == 'played' else 0 < given <= n - w)
space: 3cm
hint: What happens in the game just after Yusuf loses?
insight: Losses and games sat out come in pairs, apart from the first and last games.
solution: |
  Yusuf loses or sits out ${{ n }} - {{ w }} = {{ calc(expr="n - w") }}$ games. Every loss is
  followed by one game sat out, unless it is the last game, and every game sat out follows a loss,
  unless it is the first. So the two counts differ by at most 1. Their sum is even, so each is
  {{ out }}.
  {% if kind == 'played' %}
  He plays ${{ w }} + {{ out }} = {{ answer }}$ games.
  {% endif %}
mistakes:
  - answer: out if kind == 'played' else w + out
    feedback: >-
      {% if kind == 'played' %}That is the number that he loses.{% else %}That is the number that he
      plays.{% endif %}
  - answer: 2 * n / 3 if kind == 'played' else n / 3
    feedback: The friends need not play equally often.
  - answer: n - w
    feedback: That counts the games that he loses and the games that he sits out.
  - answer: w + out + 1 if kind == 'played' else out + 1
    feedback: >-
      The numbers of losses and of games sat out have an even sum, so they cannot differ by 1.
