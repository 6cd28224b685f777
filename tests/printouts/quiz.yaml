title: On paper
scan: true
seed: 1
problems:
  - {id: choice, params: {a: 1..50}, ask: 'Add 7 to {{ a }} and take {{ a }} off.', answer: C, choices: [5, 6, 7, 8]}
  - {id: whole, params: {a: 1..50}, ask: 'Add 42 to {{ a }} and take {{ a }} off.', answer: 42}
  - {id: fraction, params: {a: 2..50}, ask: 'Cancel {{ 3 * a }} over {{ 4 * a }}.', answer: 3/4}
  - section: Overleaf
    new_page: true
    problems:
      - {id: decimal, params: {a: 2..50}, ask: 'Divide {{ -5 * a }} by {{ 2 * a }}.', answer: -5/2, form: decimal}
      - {id: root, params: {a: 2..9}, ask: 'Divide the root of {{ 2 * a * a }} by {{ a }}.', answer: sqrt(2)}
