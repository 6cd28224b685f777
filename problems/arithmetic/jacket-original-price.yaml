format: 1
id: jacket-original-price
title: A jacket on sale
topics: [arithmetic, percents, money, short]
level: 2.0
minutes: 5

params:
  price: range(50, 160, 10)
  discount: [20, 25, 30, 40]
  coupon: [5, 6, 8, 10, 12, 15]
  tax: [5, 8, 10]

let:
  kept: 1 - discount / 100
  taxed: 1 + tax / 100
  sale: price * kept
  net: sale - coupon
  paid: net * taxed

require:
  - net % 5 == 0 and net != 100

ask: |
  A jacket is on sale for {{ discount }}% off its original price. Omar's coupon takes \${{ coupon }}
  off the sale price. A tax of {{ tax }}% is then added to what is left, and Omar pays
  {{ paid | money }}. What was the original price, in dollars?
answer: (paid / taxed + coupon) / kept
check: >-
  min(p for p in 1..200 if (p * (100 - discount) - 100 * coupon) * (100 + tax) == 10000 * paid)
plausible: given > paid
unit: dollars
space: 3cm

hint: Undo the three steps, starting with the last one.
insight: A percent change multiplies the price by a number, so dividing by that number undoes it.

solution: |
  Undo the steps from last to first. The tax multiplied the price by {{ taxed | decimal }}, so the
  price before tax was ${{ paid | places(n=2) }} \div {{ taxed | decimal }} = {{ net }}$ dollars.
  Before the coupon it was ${{ net }} + {{ coupon }} = {{ sale }}$ dollars. Taking {{ discount }}%
  off multiplied the original price by {{ kept | decimal }}, so the original price was
  ${{ sale }} \div {{ kept | decimal }} = {{ answer }}$ dollars.

mistakes:
  - answer: round(sale * (1 + discount / 100))
    feedback: |
      Adding {{ discount }}% of the sale price does not undo the discount, which was
      {{ discount }}% of the original price. Divide by {{ kept | decimal }}.
  - answer: round(net / kept + coupon)
    feedback: The coupon was used after the discount, so add it back before you undo the discount.
  - answer: sale
    feedback: That is the sale price. The discount still has to be undone.
  - answer: round((net - coupon) / kept)
    feedback: The coupon lowered the price, so add it back when you work backwards.
