title: Sixty products
answer_sheet: true
choices: 5
problems:
  - {id: product, count: 60, params: {a: 12..99, b: 3..9}, instruction: Multiply., ask: '${{ a }} \times {{ b }}$', answer: a * b}
