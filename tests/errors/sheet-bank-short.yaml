problems:
  - {topic: pouring, level: 1..2, count: 3}
