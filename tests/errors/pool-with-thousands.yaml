id: pool-with-thousands
params:
  a: [1,000, 2,500]
answer: a
