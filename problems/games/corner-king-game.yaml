format: 1
id: corner-king-game
title: Keep out of the corner
topics: [games, strategy, three-digit]
level: 3.6
minutes: 10

params:
  columns: 9..20
  rows: 7..19

require:
  - rows < columns

models:
  king:
    state: [x, y]
    last_move: loses
    moves:
      left:
        when: x > 0
        set:
          x: x - 1
      down:
        when: y > 0
        set:
          y: y - 1
      diagonal:
        when: x > 0 and y > 0
        set:
          x: x - 1
          y: y - 1

let:
  bottom_edge: columns // 2
  left_edge: rows // 2
  across: (columns - 1) // 2
  up: (rows - 1) // 2
  losing: bottom_edge + left_edge + across * up

ask: |
  A board has {{ rows }} rows and {{ columns }} columns of squares. A token starts on any square
  except the bottom left corner. Ada and Ben take turns moving it, and Ada goes first. A move takes
  the token one square left, one square down, or one square diagonally down and left, and it must
  stay on the board. Whoever moves the token into the bottom left corner **loses**. For how many of
  the starting squares can Ben force a win?
type: integer
answer: len([x, y] for x in 0..columns - 1 for y in 0..rows - 1 if not wins(king(x, y)))
check: losing
plausible: is_integer(given) and 0 < given < rows * columns
unit: squares
space: 5cm
hint: Work outward from the corner, and mark each square as good or bad for the player to move.
insight: The losing squares repeat every two steps, but the two edges follow a rule of their own.
solution: |
  Let $(x, y)$ be the square $x$ steps right of the corner and $y$ steps above it. Ben wins from the
  squares that are *losing* for the player to move.

  On the bottom and left edges every move is forced. The player to move makes the last move exactly
  when the distance to the corner is odd, so those squares are losing. There are {{ bottom_edge }}
  on the bottom edge and {{ left_edge }} on the left edge.

  Off those edges, the losing squares are the ones where $x$ and $y$ are both even. A move from such
  a square stays off the edges and makes a coordinate odd, so it never reaches another losing
  square. Each remaining square off the edges has a move to a losing one. If $x = 1$ or $y = 1$, two
  neighboring edge squares are in reach, and one is at an odd distance from the corner. Otherwise,
  take 1 from each odd coordinate.

  There are {{ across }} positive even values of $x$ and {{ up }} of $y$. So Ben wins from
  ${{ bottom_edge }} + {{ left_edge }} + {{ across }} \cdot {{ up }} = {{ answer }}$ squares.
mistakes:
  - answer: (across + 1) * (up + 1) - 1
    feedback: That is the count if moving into the corner wins. Look again along the two edges.
  - answer: rows * columns - 1 - losing
    feedback: Those are the squares from which Ada wins.
  - answer: across * up
    feedback: Ben also wins from some squares on the bottom and left edges.
  - answer: rows * columns // 2
    feedback: The diagonal move breaks the checkerboard pattern away from the edges.
