# Tic-tac-toe has 5,478 positions, 958 of them final, and 255,168 games.
id: tic-tac-toe
models:
  board:
    state: [mover, other]
    end: mover + other == 511 or has_line[other]
    moves:
      mark:
        for:
          cell: free[mover + other]
        set: {mover: other, other: mover + cell}
let:
  # A set of cells is a number with one bit for each.
  cells: "[2 ^ i for i in 0..8]"
  lines: "[7, 56, 448, 73, 146, 292, 273, 84]"
  free: "[[c for c in cells if s // c % 2 == 0] for s in 0..511]"
  has_line: "[any(xor(s, l) == s - l for l in lines) for s in 0..511]"
  start: board(0, 0)
statement: A game of tic-tac-toe stops at three in a row or a full board.
parts:
  positions:
    ask: How many positions can occur, counting the empty board?
    answer: len(reachable(start))
    check: 5478
  finished:
    ask: In how many of them is the game over?
    answer: len([p for p in reachable(start) if ended(p)])
    check: 958
  games:
    ask: How many different games are there?
    answer: count_paths(start)
    check: 255168
