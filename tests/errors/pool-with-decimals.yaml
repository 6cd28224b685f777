id: pool-with-decimals
params:
  a: 0.5..2.5
answer: a
