title: Friday review
problems:
  - id: odd-sum
    topics: [algebra]
    params: {k: 2..9}
    ask: Find a formula for the sum of the first $n$ multiples of {{ k }}.
    variables: {n: 1..12}
    answer: k * n * (n + 1) / 2
    points: 2
  - id: two-factors
    topics: [number-theory]
    params: {m: [12, 18, 20, 24, 28, 30, 36, 40]}
    ask: Give a divisor of {{ m }} that is neither 1 nor {{ m }}.
    answer: 2
    accept: given > 1 and given < m and m % given == 0
  - id: largest
    topics: [arithmetic]
    params: {a: 3..12}
    ask: Which is largest?
    choices: ["${{ a }} + 2$", "${{ a }} \\times 2$", "${{ a }}^2$", "${{ a }} - 2$"]
    answer: "'C'"
    shuffle: true
  - id: why-even
    topics: [number-theory]
    ask: Explain why $n^2 + n$ is even.
    type: manual
    rubric: One point for factoring, two for the parity.
    points: 3
  - id: shares
    topics: [arithmetic]
    params: {a: [1, 2, 4, 5, 7, 8, 10, 11], b: 2..9}
    statement: Three friends share {{ a }} litres.
    parts:
      each:
        ask: How much does each get?
        answer: a / 3
        mistakes:
          - {answer: 3 / a, feedback: You divided the wrong way round., credit: 1/2}
      many:
        ask: How much do {{ b }} such shares hold?
        answer: a * b / 3
        follow: each * b
  - id: product
    topics: [arithmetic]
    params: {a: 11..19, b: 3..9}
    ask: What is ${{ a }} \times {{ b }}$?
    answer: a * b

  - use: unknown-both-sides
    choices: 4
