id: division-by-zero
params:
  a: [0]
answer: 1 / a
