id: unindented-text
ask: |
What is 1 + 1?
answer: 2
