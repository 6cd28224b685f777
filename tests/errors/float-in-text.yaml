id: float-in-text
params:
  a: 1..5
ask: Half is {{ a / 2 }}.
answer: a
