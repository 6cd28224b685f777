# A gambler picks each stake, and may even stake nothing. Against the odds bold play is best and timid play
# is worst; with the odds it is the other way round (Dubins and Savage).
id: bold-play
params:
  goal: [8, 16, 32]
  purse: 1..goal - 1
  p: [1/3, 18/38, 3/5]
models:
  table:
    state: [x, stake]
    end: x == 0 or x == goal
    chance: stake > 0
    moves:
      bet: {for: {s: "0..min(x, goal - x)"}, when: stake == 0, set: {stake: s}, cost: 0}
      win: {when: stake > 0, set: {x: x + stake, stake: 0}, weight: p, cost: 1 if x + stake == goal else 0}
      lose: {when: stake > 0, set: {x: x - stake, stake: 0}, weight: 1 - p, cost: 0}
let:
  bold(f): f if f == 0 or f == 1 else p * bold(2 * f) if f <= 1/2 else p + (1 - p) * bold(2 * f - 1)
  r: (1 - p) / p
  timid: (1 - r ^ purse) / (1 - r ^ goal)
  start: table(purse, 0)
parts:
  chances:
    answer: "[min_expected(start), max_expected(start)]"
    check: "[timid, bold(purse / goal)] if p < 1/2 else [bold(purse / goal), timid]"
  stakes:
    answer: min(move[1] for position, move in best_strategy(start, 'max_expected')) > 0
    check: true
