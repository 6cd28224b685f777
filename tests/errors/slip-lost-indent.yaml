id: share
params:
  a: 2..5
b: 6..10
  c: 1..2
ask: What is {{ a }} + {{ b }} + {{ c }}?
answer: a + b + c
