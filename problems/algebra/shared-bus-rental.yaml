format: 1
id: shared-bus-rental
title: Renting a bus
topics: [algebra, quadratics, word-problems, short]
level: 2.4
minutes: 6

params:
  size: 8..30
  more: 2..6
  saving: 1..6

let:
  target: size * (size + more)
  cost: saving * target / more
  bigger: size + more
  scaled: cost * more

require:
  - is_integer(cost / 10) and 100 <= cost <= 900
  - is_integer(cost / size) and saving != more

ask: |
  A club rents a bus for \${{ cost }}, and its members share the cost equally. If the club had
  {{ more }} more members, each member would pay \${{ saving }} less. How many members does the club
  have?
answer: size
check: "[n for n in 1..100 if cost / n - cost / (n + more) == saving][0]"
plausible: is_integer(given) and given > 0
unit: members
space: 4cm
hint: Write each of the two shares in terms of the number of members.
insight: Clearing the denominators turns the difference of the two shares into a quadratic equation.
solution: |
  With $n$ members, the two shares differ by
  $$\frac{{cost}}{n} - \frac{{cost}}{n + {{ more }}} = {{ saving }}.$$
  Multiply by $n(n + {{ more }})$ to get ${{ scaled }} = {{ saving }}n(n + {{ more }})$, so
  $n^2 + {{ more }}n - {{ target }} = 0$. This factors as $(n - {{ size }})(n + {{ bigger }}) = 0$.
  The number of members is positive, so it is {{ answer }}.
mistakes:
  - answer: bigger
    feedback: That is how many members there would be with {{ more }} more.
  - answer: cost / size
    feedback: That is what each member pays, in dollars. How many members are there?
  - answer: cost / bigger
    feedback: That is what each member of the larger club would pay, in dollars.
