# Gale's Chomp: the first player wins every rectangle, and on two rows only by biting one square.
id: chomp
params:
  height: 2..4
  width: 2..5
models:
  bar:
    state: [rows]
    last_move: loses
    moves:
      bite:
        for:
          r: 0..len(rows) - 1
          c: 0..rows[r] - 1
        set:
          rows: "[min(w, c) if i >= r else w for i, w in enumerate(rows)]"
let:
  start: bar(repeat(width, height))
statement: |
  A move eats a square of a chocolate bar with all the squares below it and to its right. Whoever
  eats the top left square loses. Rows and columns are counted from 0.
parts:
  first_wins:
    ask: Can the first player force a win on a bar of {{ height }} rows and {{ width }} columns?
    answer: wins(start)
    check: true
  parity:
    ask: If the winner makes no mistake, is the number of moves even?
    answer: len(best_play(start)) % 2 == 0 and ended(play(start, best_play(start)))
    check: true
  two_rows:
    ask: On 2 rows of {{ width }}, list the winning first moves, each as a row and a column.
    answer: "[slice(m, 1) for m in winning_moves(bar([width, width]))]"
    check: "[[1, width - 1]]"
