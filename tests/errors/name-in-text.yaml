id: name-in-text
params:
  total: 1..5
ask: |
  First line.
  There are {{ totl }} pens.
answer: total
