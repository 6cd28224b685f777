id: starts-with-braces
params:
  name: names
ask: {{ name }} buys a pen.
answer: 1
