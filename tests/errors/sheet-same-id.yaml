problems:
  - {id: p, answer: 1}
  - {id: p, answer: 2}
