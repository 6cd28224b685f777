# Splitting a pile into single stones scores n(n - 1)/2, whatever the order of the splits.
id: pile-splitting
params:
  n: 2..12
models:
  table:
    state: [piles]
    moves:
      split:
        for:
          size: unique(piles)
          k: 1..size // 2
        set:
          piles: sorted(remove(piles, index(piles, size)) + [k, size - k])
        cost: k * (size - k)
statement: |
  Split a pile of {{ n }} stones until each stone is alone. Each split scores the product of the two
  new piles' sizes.
parts:
  greatest:
    ask: What is the greatest total score?
    answer: max_cost(table([n]))
    check: binomial(n, 2)
  least:
    ask: What is the least?
    answer: min_cost(table([n]))
    check: binomial(n, 2)
