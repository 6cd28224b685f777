id: repeated-key
answer: 1
answer: 2
