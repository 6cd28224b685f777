format: 1
id: stranded-stones-draw
title: A take-away game that can be drawn
topics: [games, periodicity, three-digit]
level: 3.5
minutes: 8

params:
  a: 2..5
  b: 3..11
  limit: [200, 365, 500]
  asked: [win, lose, draw]

let:
  # How a pile stands for the player to move.
  after(n): "[mark(n - k) for k in [a, b] if k <= n]"
  mark(n): "'L' if n == 0 else 'D' if n < a else 'W' if 'L' in after(n) else 'D' if 'D' in after(n) else 'L'"
  period: a + b
  marks: "[mark(n) for n in 0..period - 1]"
  letter: "'W' if asked == 'win' else 'L' if asked == 'lose' else 'D'"
  each: count(marks, letter)
  blocks: limit // period
  rest: limit % period
  extra: count(slice(marks, 1, rest + 1), letter)
  window: b - 1

require:
  - a < b and gcd(a, b) == 1
  - all(mark(n + period) == mark(n) for n in 0..b - 1)

models:
  pile:
    state: [n]
    drawn: 0 < n < a
    moves:
      take: {for: {k: "[a, b]"}, when: k <= n, set: {n: n - k}}

ask: |
  Two players take turns removing either {{ a }} or {{ b }} stones from a pile. Whoever removes the last
  stone wins. If stones remain but too few for a move, the game is a draw. Each player wins if possible,
  and otherwise draws if possible. For how many starting piles of 1 to {{ limit }} stones does
  {% if asked == "win" %}the first player win{% elif asked == "lose" %}the second player win{% else %}the game end in a draw{% endif %}?
answer: blocks * each + extra
check: len(n for n in 1..limit if result(pile(n)) == asked)
plausible: 0 < given < limit
space: 5cm
hint: Mark small piles as won, lost or drawn for the player to move, until the marks repeat.
insight: Each pile is a win, a loss or a draw for the player to move, and these outcomes repeat.
solution: |
  Mark each pile W, L or D for the player to move. The empty pile is L, and a pile that is too small for
  a move is D. Any other pile is W if some move leaves an L. Failing that, it is D if some move leaves
  a D, and otherwise it is L.

  {{ marks | table(head=["Pile", "Mark"], number=0, across=true) }}

  Going on, the next {{ b }} piles get the same marks as piles 0 to {{ window }}. Each later mark depends
  only on the {{ b }} marks before it, so the table repeats every {{ period }} piles.

  The question asks for the piles marked {{ letter }}, and each run of {{ period }} piles has {{ each }}.
  {% if rest == 0 %}
  Since ${{ limit }} = {{ blocks }} \cdot {{ period }}$, the count is ${{ blocks }} \cdot {{ each }} = {{ answer }}$.
  {% else %}
  Now ${{ limit }} = {{ blocks }} \cdot {{ period }} + {{ rest }}$. The piles left over are marked like
  those from pile 1 on, which adds {{ extra }}. The count is
  ${{ blocks }} \cdot {{ each }} + {{ extra }} = {{ answer }}$.
  {% endif %}
mistakes:
  - answer: blocks * each
    feedback: That counts only whole runs of {{ period }} piles. Look at the piles that are left over too.
  - answer: limit - blocks * each - extra
    feedback: That counts the piles with either of the other two outcomes.
  - answer: (blocks + 1) * each
    feedback: The last run of {{ period }} piles is not complete.
  - answer: blocks * (each + 1) + extra
    feedback: That has one pile too many in each run. Check each mark, and count one end of a run only.
