format: 1
id: turning-most-cups
title: Turning cups over
topics: [games, optimization, parity, three-digit, short]
level: 4.2
minutes: 15

params:
  cups: range(50, 150, 2)
  spared: [3, 5, 7, 9]

models:
  # A move is fixed by how many of the cups that it leaves alone are upright.
  tray:
    state: [upright]
    end: upright == 0
    moves:
      turn:
        for:
          kept: max(0, spared - cups + upright)..min(spared, upright)
        set:
          upright: kept + (cups - upright) - (spared - kept)

let:
  turned: cups - spared
  bound: ceil(cups / spared)
  fewest: bound + bound % 2
  triples: (fewest * spared - cups) / 2
  rests: fewest * spared

require:
  - bound % 2 == 1

ask: |
  There are {{ cups }} cups on a table, all right side up. In a move, you choose exactly
  {{ turned }} different cups and turn each of them over. What is the least number of moves after
  which all {{ cups }} cups can be upside down?
type: integer
answer: min_cost(tray(cups))
check: fewest
plausible: is_integer(given) and given > 1
unit: moves
space: 5cm
hint: Watch the cups that a move leaves alone. Can the number of moves be odd?
insight: The number of moves is even, so every cup must be left alone at least once.
solution: |
  Say that there are $m$ moves. Each cup is turned an odd number of times, and there is an even
  number of cups, so the total number of turns, ${{ turned }}m$, is even. Hence $m$ is even.

  **The bound.** Say that a cup *rests* in a move that does not turn it. As $m$ is even, a cup ends
  upside down exactly when it rests an odd number of times. So each cup rests at least once. Only
  {{ spared }} cups rest in a move, so ${{ spared }}m \ge {{ cups }}$ and $m \ge {{ bound }}$. Since
  $m$ is even, $m \ge {{ fewest }}$.

  **A way to reach it.** In {{ fewest }} moves there are
  ${{ fewest }} \cdot {{ spared }} = {{ rests }}$ rests. Give three rests to each of {{ triples }}
  cups and one to each remaining cup, which uses
  ${{ cups }} + 2 \cdot {{ triples }} = {{ rests }}$.
  List the rests cup by cup, and deal them out to the moves in rotation, like cards. Each move gets
  {{ spared }} rests, and no move gets the same cup twice, because there are more than three moves.
  Every cup rests an odd number of times, and so ends upside down.

  The least number of moves is {{ answer }}.
mistakes:
  - answer: bound
    feedback: An odd number of moves leaves an odd number of cups upside down, so it cannot work.
  - answer: bound - 1
    feedback: Every cup must be left alone at least once, and that is too few moves to allow it.
  - answer: 2 * bound
    feedback: Two moves can change as many as {{ 2 * spared }} cups, not just {{ spared }}.
  - answer: cups
    feedback: It can be done in that many moves, but far fewer are enough.
