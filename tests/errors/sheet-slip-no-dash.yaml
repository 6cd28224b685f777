title: Quiz
problems:
  - use: bottle-swap
    count: 2
  order-of-operations
  - unknown-both-sides
