id: braces-in-answer
params:
  a: 1..5
answer: {{ a }}
