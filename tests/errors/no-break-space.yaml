id: p
answer: 1
