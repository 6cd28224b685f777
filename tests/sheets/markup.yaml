# Every kind of markup and of answer.
title: "100% Nim & <more>_1"
instructions: Answer *every* question, for \$5.
seed: 1
problems:
  - id: markup
    title: Markup
    params:
      a: [1]
      b: [-1]
      c: [-20]
    let:
      f: a / 8
    statement: |
      Some **strong** words, `code`, "quotes" and {{ a | count(of="token") }}:

      1. a list with ${{ tidy(expr="a*x^2 + b*x + c") }}$,
      2. and ${{ c }}^2 + {{ f }}$.

      | Left | Right |
      |---|--:|
      | $|x|$ | 50% |

      $$\begin{aligned} x &= 1 \\ y &\ge 2 \end{aligned}$$
    insight: Factor it.
    parts:
      roots:
        ask: Solve it.
        answer: set([5, -4])
        hint: Look for two numbers.
        solution: |
          > The roots are {{ answer }}.
        space: 2cm
      side:
        ask: How long?
        answer: sqrt(12) / 3
        unit: cm
        points: 1.5
  - id: range
    ask: Where is $x^2 \le 2x$?
    answer: interval(0, 2)
