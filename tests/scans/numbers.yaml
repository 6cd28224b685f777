title: Twenty numbers
scan: true
problems:
  - {id: product, count: 8, params: {a: 3..60, b: 2..15}, instruction: Multiply., ask: '${{ a }} \times {{ b }}$', answer: a * b}
  - {id: difference, count: 6, params: {a: 1..60, b: 20..99}, instruction: Subtract., ask: '${{ a }} - {{ b }}$', answer: a - b}
  - id: tenth
    count: 3
    params: {a: 11..99}
    instruction: Divide, and write a decimal.
    ask: '${{ a }} \div 10$'
    answer: a / 10
    form: decimal
  - id: share
    count: 3
    params: {a: 1..9, b: 10..20}
    instruction: Divide, and write a fraction.
    ask: '${{ a }} \div {{ b }}$'
    answer: a / b
