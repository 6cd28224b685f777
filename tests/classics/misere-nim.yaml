# Bouton's misère rule: play as in Nim, except that the verdict flips when no heap is above 1.
id: misere-nim
params:
  a: 0..3
  b: 0..3
  c: 1..4
models:
  nim:
    state: [heaps]
    last_move: loses
    moves:
      take:
        for:
          i: 0..len(heaps) - 1
          k: 1..heaps[i]
        set:
          heaps: sorted(replace(heaps, i, heaps[i] - k))
ask: |
  Heaps have sizes {{ a }}, {{ b }} and {{ c }}. A move takes stones from one heap, and whoever
  takes the last stone loses. Can the first player force a win?
answer: wins(nim([a, b, c]))
check: (xor(a, b, c) == 0) if max(a, b, c) <= 1 else (xor(a, b, c) != 0)
