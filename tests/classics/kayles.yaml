# The Grundy values of Kayles, as tabulated by Guy and Smith.
id: kayles
params:
  n: 2..16
models:
  pins:
    state: [rows]
    moves:
      bowl:
        for:
          i: 0..len(rows) - 1
          k: 1..2
          left: 0..(rows[i] - k) // 2
        set:
          rows: sorted([r for r in remove(rows, i) + [left, rows[i] - k - left] if r > 0])
ask: |
  A row has {{ n }} pins. A move knocks down one pin or two that touch, and the last move wins. What
  is the Grundy value?
answer: grundy(pins([n]))
check: "[0, 1, 2, 3, 1, 4, 3, 2, 1, 4, 2, 6, 4, 1, 2, 7, 1][n]"
