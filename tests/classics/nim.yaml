# Bouton's theorem: a Nim position is a win exactly when the xor of its heaps is not 0.
id: nim
params:
  a: 1..3
  b: 2..5
  c: 4..7
models:
  nim:
    state: [heaps]
    moves:
      take:
        for:
          i: 0..len(heaps) - 1
          k: 1..heaps[i]
        set:
          heaps: replace(heaps, i, heaps[i] - k)
let:
  sizes: "[a, b, c]"
  total: xor(a, b, c)
statement: |
  Heaps hold {{ a }}, {{ b }} and {{ c }} stones. A move takes any number from one heap, and whoever
  takes the last stone wins.
parts:
  first_wins:
    ask: Can the first player force a win?
    answer: wins(nim(sizes))
    check: total != 0
  value:
    ask: What is the Grundy value?
    answer: grundy(nim(sizes))
    check: total
  openings:
    ask: List the winning moves, each as its heap (counted from 0) and the number taken.
    answer: "[slice(m, 1) for m in winning_moves(nim(sizes))]"
    check: "[[i, h - xor(h, total)] for i, h in enumerate(sizes) if xor(h, total) < h]"
