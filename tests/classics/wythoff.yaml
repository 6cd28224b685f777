# Wythoff's theorem: the losing pairs are floor(k * phi) and floor(k * phi) + k.
id: wythoff
params:
  n: 5..20
models:
  heaps:
    state: [a, b]
    moves:
      first: {for: {k: 1..a}, set: {a: a - k}}
      second: {for: {k: 1..b}, set: {b: b - k}}
      both:
        for:
          k: 1..min(a, b)
        set: {a: a - k, b: b - k}
let:
  lower(k): floor(k * (1 + sqrt(5)) / 2)
ask: |
  A move takes stones from one of two heaps, or equally many from both. Whoever takes the last
  stone wins. List in order the pairs $a \le b \le {{ n }}$ that lose for the player to move.
answer: "[[a, b] for a in 0..n for b in a..n if not wins(heaps(a, b))]"
check: "[[lower(k), lower(k) + k] for k in 0..n if lower(k) + k <= n]"
