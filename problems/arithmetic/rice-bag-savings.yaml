format: 1
id: rice-bag-savings
title: Two sizes of rice
topics: [arithmetic, unit-rates, money, short]
level: 1.2
minutes: 4

params:
  small: [2, 3, 4]
  large: [5, 6, 10, 12]
  cheap: [0.8, 0.9, 1.1, 1.2, 1.4]
  gap: [0.15, 0.2, 0.25, 0.35, 0.4]
  need: [20, 30, 40, 50, 60, 80, 100]

let:
  dear: cheap + gap
  small_price: small * dear
  large_price: large * cheap

require:
  - need % small == 0 and need % large == 0
  - large_price > small_price and is_integer(need * gap) and is_integer(need * cheap)

ask: |
  A store sells rice in {{ small }}-pound bags for {{ small_price | money }} each and in
  {{ large }}-pound bags for {{ large_price | money }} each. A cook needs {{ need }} pounds of
  rice. How many dollars does the cook save by buying only large bags instead of only small bags?
answer: need * (small_price / small - large_price / large)
check: sum(repeat(small_price, need // small)) - sum(repeat(large_price, need // large))
plausible: given > 0
unit: dollars
space: 3cm

hint: What does one pound of rice cost in each size of bag?
insight: Bags of different sizes can be compared by their price per pound.

solution: |
  The bags hold different amounts, so compare the cost of one pound. In a small bag it is
  ${{ small_price | money }} \div {{ small }} = {{ dear | money }}$, and in a large bag it is
  ${{ large_price | money }} \div {{ large }} = {{ cheap | money }}$. Large bags save
  {{ gap | money }} on every pound, so on {{ need }} pounds they save
  ${{ need }} \times {{ gap | money }} = {{ answer | money }}$.

mistakes:
  - answer: need * cheap
    feedback: That is what the large bags cost. Compare it with the cost of the small bags.
  - answer: need * dear
    feedback: That is what the small bags cost. Compare it with the cost of the large bags.
