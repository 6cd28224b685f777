id: choice-not-a-letter
choices: [3, 4, 5]
answer: 4
