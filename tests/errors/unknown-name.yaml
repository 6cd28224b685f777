id: unknown-name
params:
  white_rate: 1..3
answer: 2 * white_rat
