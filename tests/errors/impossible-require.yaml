id: impossible-require
params:
  a: 1..1000
  b: 1..1000
require:
  - a < b
  - a + b < 0
answer: a
