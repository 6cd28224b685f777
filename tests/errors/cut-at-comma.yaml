id: cut-at-comma
params:
  a: 1..9
  b: 1..9
require: [gcd(a, b) == 1]
answer: a
