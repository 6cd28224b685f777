format: 1
id: ferry-fare-changes
title: The ferry fare
topics: [arithmetic, percents, short]
level: 2.1
minutes: 4

params:
  up: [10, 20, 25, 30, 40, 50, 60, 75, 80]
  down: [10, 20, 25, 30, 40, 50]
  last: range(5, 80, 5)

let:
  first: 100 + up
  second: first * (100 - down) / 100
  third: second * (100 + last) / 100
  net: third - 100
  gain: third - second
  rise: 1 + up / 100
  fall: 1 - down / 100
  share: last / 100

require:
  - is_integer(second) and is_integer(third)
  - second != 100 and net > 0 and net < 100 and net != up
  - last != up

ask: |
  A ferry company raised its fare by {{ up }}% in May, lowered it by {{ down }}% in June and raised
  it again in July. The fare was then {{ net }}% higher than before these three changes. By what
  percent did the company raise the fare in July?
answer: 100 * ((1 + net / 100) / (rise * fall) - 1)
check: >-
  min(p for p in 1..100 if (100 + up) * (100 - down) * (100 + p) == 10000 * (100 + net))
plausible: given > 0
unit: "%"
space: 3cm

hint: Suppose that the fare started at \$100, and follow it through the changes.
insight: Each percent is taken of the fare at that time, so the changes multiply and do not add.

solution: |
  The starting fare does not affect the percents, so suppose that it was \$100. It became
  \${{ first }} in May. June's cut is a percent of that new fare, which leaves
  ${{ first }} \times {{ fall | decimal }} = {{ second }}$ dollars. The final fare was
  \${{ third }}, so July added \${{ gain }} to a fare of \${{ second }}. Since
  ${{ gain }} \div {{ second }} = {{ share | decimal }}$, that is a rise of {{ answer }}%.

mistakes:
  - answer: abs(net - up + down)
    feedback: That adds and subtracts the percents, but each is a percent of a different fare.
  - answer: gain
    feedback: That is July's rise as a percent of the starting fare. Compare it with June's fare.
  - answer: round(100 * gain / third)
    feedback: That compares July's rise with the final fare. Use the fare just before the rise.
