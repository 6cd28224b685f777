id: pool-with-dash
params:
  a: 1-10
answer: a
