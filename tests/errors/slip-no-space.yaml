id: share
params:
  least: 2..5
  most:6..10
  step: 1..2
ask: What is {{ most }} less {{ least }}?
answer: most - least
