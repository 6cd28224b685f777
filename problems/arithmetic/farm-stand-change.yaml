format: 1
id: farm-stand-change
title: At the farm stand
topics: [arithmetic, decimals, money, short]
level: 1.0
minutes: 3

params:
  weight: [1.5, 2.5, 3.5]
  per_pound: [1.8, 2.4, 2.6, 3.2, 3.4]
  ears: [3, 4, 6, 7]
  per_ear: [0.45, 0.65, 0.75, 0.85]

let:
  peaches: weight * per_pound
  corn: ears * per_ear
  total: peaches + corn

require:
  - not is_integer(total) and total != 10

ask: |
  At a farm stand, peaches cost {{ per_pound | money }} per pound and corn costs
  {{ per_ear | money }} per ear. Marcus buys {{ weight | decimal }} pounds of peaches and {{ ears }}
  ears of corn, and pays with a \$20 bill. There is no tax. How many dollars should he get in
  change?
direction: Express your answer as a decimal.
answer: 20 - total
check: (2000 - sum(repeat(50 * per_pound, 2 * weight) + repeat(100 * per_ear, ears))) / 100
plausible: 0 < given < 20
places: 2
unit: dollars
space: 3cm

hint: Find the cost of the peaches and the cost of the corn separately.
insight: Each cost is an amount times a unit price, and the change is what is left of the bill.

solution: |
  Multiply each amount by its price. The peaches cost
  ${{ weight | decimal }} \times {{ per_pound | money }} = {{ peaches | money }}$, and the corn
  costs ${{ ears }} \times {{ per_ear | money }} = {{ corn | money }}$. Together that is
  {{ total | money }}. The change is the rest of the bill:
  $\$20.00 - {{ total | money }} = {{ answer | money }}$.

mistakes:
  - answer: total
    feedback: That is the total cost. The change is what is left of the \$20.
  - answer: 20 - floor(weight) * per_pound - corn
    feedback: That leaves out the last half pound of peaches.
  - answer: 21 - total
    feedback: That is one dollar too much. Subtracting the cents uses up one of the 20 dollars.
  - answer: 20 - peaches - per_ear
    feedback: That pays for one ear of corn, but there are {{ ears }}.
