id: unknown-key
question: What is 1 + 1?
answer: 2
