# Josephus with every second person out: of 2^m + r people, number 2r + 1 is left.
id: josephus
params:
  n: 2..64
models:
  circle:
    state: [people]
    end: len(people) == 1
    moves:
      count_off:
        set:
          people: slice(people, 2) + [people[0]]
statement: People numbered 1 to {{ n }} stand in a circle. Every second one leaves, starting with 2.
parts:
  survivor:
    ask: Who is left?
    answer: final(circle(1..n)).people[0]
    check: 2 * (n - 2 ^ (len(digits(n, 2)) - 1)) + 1
  rounds:
    ask: How many leave?
    answer: steps(circle(1..n))
    check: n - 1
