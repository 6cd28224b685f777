# Known Collatz records: the steps to reach 1, and the highest value on the way.
id: collatz
params:
  record:
    - [7, 16, 52]
    - [27, 111, 9232]
    - [97, 118, 9232]
    - [871, 178, 190996]
    - [6171, 261, 975400]
    - [77031, 350, 21933016]
    - [837799, 524, 2974984576]
    - [63728127, 949, 966616035460]
models:
  hail:
    state: [n]
    end: n == 1
    moves:
      halve: {when: n % 2 == 0, set: {n: n / 2}}
      triple: {when: n % 2 == 1, set: {n: 3 * n + 1}}
let:
  first: record[0]
statement: Start at {{ first }}. Halve an even number; triple an odd one and add 1.
parts:
  length:
    ask: How many steps does it take to reach 1?
    answer: steps(hail(first))
    check: record[1]
  peak:
    ask: What is the highest number on the way?
    answer: max(p.n for p in trace(hail(first)))
    check: record[2]
