format: 1
id: bottle-swap
title: Empty bottles
topics: [games, processes, short]
level: 1.6
minutes: 4

params:
  bought: 20..60
  price: 3..6
  shopper: names

models:
  crate:
    state: [empty]
    end: empty < price
    moves:
      swap:
        set:
          empty: empty - price + 1

let:
  visits(e): "[] if e < price else [[e, e // price, e % price]] + visits(e // price + e % price)"
  rows: visits(bought)
  gains: "[row[1] for row in rows]"
  spare: rows[-1][1] + rows[-1][2]
  wasteful(e): 0 if e == 0 else e + wasteful(e // price)

require:
  - len(rows) in 2..3
  - wasteful(bought) < bought + sum(gains)

ask: |
  A store trades one full bottle of juice for every {{ price }} empty bottles. {{ shopper }} has
  {{ bought }} full bottles and no empty ones, and cannot buy or borrow any more. What is the
  greatest number of bottles of juice that {{ shopper }} can drink in all?
answer: bought + steps(crate(bought))
check: bought + (bought - 1) // (price - 1)
plausible: is_integer(given) and given > bought
unit: bottles
space: 3cm
hint: The bottles that come from an exchange will be empty too, sooner or later.
insight: Every empty bottle counts, including the free ones and those left over from an exchange.
solution: |
  Drinking the first {{ bought }} bottles leaves {{ bought }} empties. Exchange as many as possible
  and drink the new bottles. Put their empties with any that were left over, and go again.
  {{ rows | table(head=["Visit", "Empties", "New bottles", "Empties left over"], number=1) }}

  After the last drink there {{ spare | pluralize(singular="is", plural="are") }} only
  {{ spare | count(of="empty bottle") }}, too few to exchange. The total is
  ${{ bought }} + {{ gains | join(sep=" + ") }} = {{ answer }}$ bottles.
mistakes:
  - answer: bought + bought // price
    feedback: That stops after one visit. The new bottles can be exchanged too, once they are empty.
  - answer: wasteful(bought)
    feedback: Keep the empties that are left over from each visit. They add up to another exchange.
  - answer: sum(gains)
    feedback: That counts only the free bottles. Add the {{ bought }} from the start.
