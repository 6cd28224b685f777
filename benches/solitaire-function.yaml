format: 1
id: solitaire-benchmark
params:
  cards: [100]
models:
  hand:
    state: [r, w, b]
    moves:
      red: {when: r > 0, set: {r: r - 1}, cost: penalty(b)}
      white: {when: w > 0, set: {w: w - 1}, cost: 2 * r}
      blue: {when: b > 0, set: {b: b - 1}, cost: w}
let:
  penalty(held): 3 * held
  deal: hand(cards, cards, cards)
answer: "[min_cost(deal), count_best(deal)]"
