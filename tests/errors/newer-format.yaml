id: newer-format
format: 2
answer: 1
