format: 1
id: museum-ticket-bill
title: The museum bill
topics: [number-theory, diophantine-equations, short]
level: 2.3
minutes: 5

params:
  adult: [7, 8, 9, 11, 12, 13]
  child: [3, 4, 5, 7]
  bill: range(200, 600, 10)

let:
  most: (bill - 1) // adult
  start: min(x for x in 1..child if (bill - adult * x) % child == 0)
  ways: (most - start) // child + 1
  rows: "[[x, (bill - adult * x) / child] for x in range(start, most, child)]"
  left: bill - adult * start

require:
  - child < adult and gcd(adult, child) == 1
  - 4 <= ways <= 13

ask: |
  Museum tickets cost \${{ adult }} for an adult and \${{ child }} for a child. A group with at
  least one adult and at least one child pays exactly \${{ bill }} for its tickets. How many
  different values are possible for the number of adults in the group?
answer: ways
check: len([y for y in 1..bill if child * y < bill and (bill - child * y) % adult == 0])
plausible: is_integer(given) and given > 0
space: 3cm
hint: Find one group that works. Then trade some children for adults without changing the bill.
insight: All solutions come from one by trading {{ adult }} children for {{ child }} adults.

solution: |
  After the adults are paid for, the rest of the bill must be a positive multiple of {{ child }}.
  Counting up from one adult, this first happens with {{ start | count(of="adult") }}, which leaves
  \${{ left }} for the children.

  Any extra adults must together cost a multiple of \${{ child }}. Since {{ adult }} and {{ child }}
  share no factor but 1, they must come {{ child }} at a time, and each time they replace
  {{ adult }} children. Make this trade for as long as it leaves at least one child:
  {{ rows | table(head=["Adults", "Children"], across=true) }}
  There are {{ answer }} possible values.

mistakes:
  - answer: ways - 1
    feedback: That is the number of trades from the first group to the last. Count the first too.
  - answer: most
    feedback: Not every affordable number of adults works. The rest must buy whole child tickets.
  - answer: bill // (adult * child) + 1
    feedback: Check both ends of your list. The group needs at least one adult and one child.
  - answer: start
    feedback: That is the smallest possible number of adults. Count all the possible numbers.
