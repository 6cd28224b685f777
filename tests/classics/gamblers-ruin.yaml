# Gambler's ruin: the classical formulas for the chance of winning and the length, fair or biased.
id: gamblers-ruin
params:
  goal: [4, 7, 12]
  stake: 1..goal - 1
  p: [1/3, 1/2, 18/37, 3/5]
models:
  purse:
    state: [x]
    end: x == 0 or x == goal
    moves:
      win: {set: {x: x + 1}, weight: p}
      lose: {set: {x: x - 1}, weight: 1 - p}
let:
  r: (1 - p) / p
  known: stake / goal if r == 1 else (1 - r ^ stake) / (1 - r ^ goal)
statement: |
  A gambler has {{ stake }} of the {{ goal }} chips in play, and bets one at a time until she has
  all or none. She wins each bet with probability ${{ p }}$.
parts:
  success:
    ask: What is the probability that she ends with all of them?
    answer: sum(chance for last, chance in outcomes(purse(stake)) if last.x == goal)
    check: known
  bets:
    ask: What is the expected number of bets?
    answer: expected_cost(purse(stake))
    check: stake * (goal - stake) if r == 1 else (stake - goal * known) / (1 - 2 * p)
