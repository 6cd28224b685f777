id: empty-pool
params:
  a: 9..1
answer: a
