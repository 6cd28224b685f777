id: hash-in-text
ask: Box #1 holds 3 pens.
answer: 3
