id: choices-the-same
params:
  a: [4]
choices: ['{{ a }}', 4, 5]
answer: A
