# Sections, drills, multiple choice and every kind of figure.
title: Review for the spring test
instructions: Work without a calculator.
seed: 3
problems:
  - section: Warm-up
    instructions: Two minutes for all of these.
    problems:
      - id: products
        count: 8
        params: {a: 3..12, b: 3..12}
        instruction: Multiply.
        ask: ${{ a }} \times {{ b }} =$
        answer: a * b
  - section: Fractions
    columns: 2
    choices: 4
    problems:
      - id: unit-fractions
        count: 2
        params: {a: 2..9, b: 2..9}
        require: [a < b]
        ask: What is $\frac{1}{{a}} + \frac{1}{{b}}$?
        hint: Find a common denominator.
        answer: 1/a + 1/b
        mistakes:
          - {answer: 2/(a + b), feedback: Denominators do not add.}
  - id: prime
    ask: Which of these is prime?
    choices: [51, 57, 59, none of these]
    answer: C
  - section: Figures
    columns: 2
    problems:
      - id: triangle
        params: {k: 2..5}
        let: {A: "[0, 0]", B: "[4 * k, 0]", C: "[0, 3 * k]", base: 4 * k, height: 3 * k}
        figure:
          alt: A right triangle with legs {{ base }} and {{ height }}.
          draw:
            - polygon: [A, B, C]
              labels: [A, B, C]
              sides: ["{{ base }} cm", x, "{{ height }} cm"]
            - angle: [B, A, C]
            - angle: [A, B, C]
              label: $\theta$
        ask: Find $x$.
        answer: 5 * k
        unit: cm
      - id: sector
        params: {turn: [60, 80, 120, 135]}
        figure:
          alt: A circle of radius 6 with a shaded sector of {{ turn }} degrees.
          draw:
            - {sector: [0, 0], radius: 6, from: 0, to: turn, style: shaded, label: "${{ turn }}^\\circ$"}
            - {circle: [0, 0], radius: 6}
            - {line: "[[0, 0], polar(6, 230)]", style: dashed, label: 6}
            - {point: [0, 0], label: O, side: below-right}
        ask: Find the shaded area.
        answer: pi * turn / 10
      - id: lattice
        figure:
          alt: A grid of 5 by 3 squares with one path from P to Q.
          draw:
            - {grid: [5, 3], shade: [[3, 0]]}
            - {path: RRURUURR, style: arrow}
            - {point: [0, 0], label: P, side: left}
            - {point: [5, 3], label: Q}
        ask: How many shortest paths lead from $P$ to $Q$?
        answer: binomial(8, 3)
      - id: slope
        params: {m: [-2, 2, 1/2, -1/2]}
        figure:
          alt: Axes with a line through two marked points.
          draw:
            - {axes: [[-4, 4], [-4, 5]], style: ruled}
            - {through: [[0, 1], [2, 1 + 2 * m]], label: $\ell$}
            - {for: {x: [0, 2]}, point: [x, 1 + m * x]}
        ask: Find the slope of $\ell$.
        answer: m
  - id: inequality
    figure:
      alt: A number line, marked from an open dot at -1 to a full dot at 3.
      draw:
        - number_line: [-5, 5]
        - {line: [[-1, 0], [3, 0]], style: thick}
        - {point: [-1, 0], style: white}
        - {point: [3, 0], label: "$\\sqrt{9}$"}
    ask: Write the marked set as an interval.
    answer: interval(-1, 3, '(]')
    points: 2
  - id: piles
    params: {sizes: {pick: 3, from: 3..14}}
    figure:
      alt: Piles of {{ sizes | list }} counters.
      draw:
        - {piles: sizes, labels: [first, second, third]}
    ask: How many counters are there?
    answer: sum(sizes)
    choices: 5
