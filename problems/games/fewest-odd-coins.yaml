format: 1
id: fewest-odd-coins
title: Island coins
topics: [games, optimization, short]
level: 2.1
minutes: 5

params:
  middle: 4..9
  big: middle + 1..13
  price: 3 * big..11 * big

models:
  bill:
    state: [owed]
    moves:
      pay:
        for:
          coin: "[1, middle, big]"
        when: coin <= owed
        set:
          owed: owed - coin

let:
  row(k, rest): "[k, rest, rest // middle, rest % middle, k + rest // middle + rest % middle]"
  rows: "[row(k, price - k * big) for k in reversed(0..price // big)]"
  fewest: min(r[4] for r in rows)
  heads: "['Coins worth ' + text(big), 'Still to pay', 'Coins worth ' + text(middle),
    'Coins worth 1', 'Coins in all']"

require:
  - fewest < rows[0][4] and fewest < rows[-1][4]
  - fewest > ceil(price / big)

ask: |
  An island has only three kinds of coins, worth 1, {{ middle }} and {{ big }} crowns. You have
  plenty of each kind. What is the least number of coins with which you can pay exactly {{ price }}
  crowns, with no change given?
answer: min_cost(bill(price))
check: fewest
plausible: is_integer(given) and 0 < given <= price
unit: coins
space: 4cm
hint: Using as many of the largest coin as you can may leave an awkward amount.
insight: Taking the largest coin every time can fail, so try each number of largest coins.
solution: |
  Try each possible number of coins worth {{ big }}. The rest is best paid with as many coins worth
  {{ middle }} as will fit, since one of them replaces {{ middle }} coins worth 1.
  {{ rows | table(head=heads) }}

  The table covers every case, and its smallest total is {{ answer }} coins.
mistakes:
  - answer: rows[0][4]
    feedback: That uses as many coins worth {{ big }} as possible. Using fewer of them does better.
  - answer: ceil(price / big)
    feedback: That many coins can cover the price, but they cannot make exactly {{ price }} crowns.
  - answer: rows[-1][4]
    feedback: That is the best without any coins worth {{ big }}. Try using some of them.
