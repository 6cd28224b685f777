id: check-mismatch
params:
  a: 3..9
answer: a * a
check: 2 * a
