# Tic-tac-toe is a draw, whatever the first move. Against a corner only the centre holds it, and against the
# centre only a corner. There are 765 positions up to symmetry, and 16 full boards with no line.
id: noughts-and-crosses
models:
  board:
    state: [mover, other]
    end: has_line[other]
    drawn: mover + other == 511 and not has_line[other]
    moves:
      mark:
        for:
          cell: free[mover + other]
        set: {mover: other, other: mover + 2 ^ cell}
let:
  # A set of cells is a number with one bit for each.
  free: "[[c for c in 0..8 if s // 2 ^ c % 2 == 0] for s in 0..511]"
  has_line: "[any(xor(s, l) == s - l for l in [7, 56, 448, 73, 146, 292, 273, 84]) for s in 0..511]"
  start: board(0, 0)
  square: board_symmetries(3, 3)
  cells(p): "[p.mover // 2 ^ c % 2 + 2 * (p.other // 2 ^ c % 2) for c in 0..8]"
  safe(p): "[move[1] for move in best_moves(p, 'result')]"
parts:
  result:
    answer: result(start)
    check: "'draw'"
  replies:
    answer: "[safe(start), safe(board(0, 1)), safe(board(0, 16))]"
    check: "[0..8, [4], [0, 2, 6, 8]]"
  counts:
    answer: >-
      [len(set(canonical(cells(p), square) for p in reachable(start))),
      len(p for p in reachable(start) if ended(p) and result(p) == 'draw'), len(best_line(start, 'result'))]
    check: "[765, 16, 9]"
