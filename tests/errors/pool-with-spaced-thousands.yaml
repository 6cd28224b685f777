id: savings
params:
  saved: "[1,000, 2,500]"
ask: What is half of {{ saved }}?
answer: saved / 2
