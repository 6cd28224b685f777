id: last-stone
params:
  stones: 20..60
models:
  pile:
    state: [n]
    moves:
      take:
        for: {k: [1, 3, 4]}
        when: k <= n
        set
          n: n - k
ask: Can the first player win with {{ stones }} stones?
answer: wins(pile(stones))
