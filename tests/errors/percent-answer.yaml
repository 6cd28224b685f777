id: percent-answer
answer: 50%
