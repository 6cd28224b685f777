format: 1
id: largest-square-tiles
title: Cutting up a board
topics: [number-theory, gcd, short]
level: 1.5
minutes: 3

params:
  side: [4, 6, 8, 9, 12, 14, 15, 18]
  rows: 2..7
  columns: 3..9

let:
  width: side * rows
  height: side * columns
  shared: "[d for d in divisors(width) if height % d == 0]"

require:
  - rows < columns and gcd(rows, columns) == 1
  - height <= 130
  - rows * columns != side

ask: |
  A rectangular board is {{ width }} cm by {{ height }} cm. It is cut into a grid of equal squares,
  with nothing left over. The side of each square is a whole number of centimeters. What is the
  smallest possible number of squares?
answer: rows * columns
check: min(width * height / s^2 for s in 1..width if width % s == 0 and height % s == 0)
plausible: is_integer(given) and given > 0
unit: squares
space: 2cm
hint: Which side lengths fit exactly along both edges of the board?
insight: The fewest squares are the largest ones, and their side is the greatest common factor.

solution: |
  The side of a square must fit exactly along both edges, so it is a common factor of {{ width }}
  and {{ height }}. The common factors are {{ shared | list }}. Larger squares mean fewer squares,
  so make the side {{ side }} cm. Then ${{ width }} \div {{ side }} = {{ rows }}$ squares fit along
  one edge and ${{ height }} \div {{ side }} = {{ columns }}$ fit along the other. That makes
  ${{ rows }} \times {{ columns }} = {{ answer }}$ squares.

mistakes:
  - answer: side
    feedback: That is the side of the largest square. Now count how many of them fill the board.
  - answer: rows + columns
    feedback: The squares fill the whole board, so multiply the numbers along the two edges.
  - answer: width * height / shared[-2]^2
    feedback: Those squares do fit, but larger ones fit too. Look for the greatest common factor.
  - answer: width * height / side
    feedback: Divide the area of the board by the area of one square, not by its side.
