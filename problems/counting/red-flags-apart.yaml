format: 1
id: red-flags-apart
title: Signal flags
topics: [counting, arrangements, three-digit, coded]
level: 3.1
minutes: 7

params:
  red: 2..7
  blue: 1..5
  white: 2..9

require:
  - 5 <= others <= 10 and red <= others - 1 and blue <= white
  - 50 <= orders * places <= 9999

let:
  others: blue + white
  orders: binomial(others, blue)
  places: binomial(others + 1, red)
  rows(r, b, w, may): >-
    1 if r + b + w == 0 else
    (rows(r - 1, b, w, false) if r > 0 and may else 0)
    + (rows(r, b - 1, w, true) if b > 0 else 0) + (rows(r, b, w - 1, true) if w > 0 else 0)

ask: |
  A ship has {{ red }} red, {{ blue }} blue and {{ white }} white flags. Flags of the same color are
  identical. A signal is a row of all {{ red + others }} flags in some order, read from left to
  right. Let $N$ be the number of signals in which no two red flags are next to each other. Find the
  remainder when $N$ is divided by 1000.
answer: orders * places % 1000
check: rows(red, blue, white, true) % 1000
plausible: is_integer(given) and 0 <= given < 1000
type: integer
space: 4cm

hint: Set out the flags that are not red first.
insight: The other flags make gaps, and each gap takes at most one red flag.
solution: |
  Set out the blue and white flags first, in $\binom{{ others }}{{ blue }} = {{ orders }}$ ways.
  They make {{ others + 1 }} gaps, counting the two ends. The red flags are apart exactly when no
  gap holds two of them, so choose {{ red }} different gaps, in
  $\binom{{ others + 1 }}{{ red }} = {{ places }}$ ways. Each signal is made just once, so
  $N = {{ orders }} \cdot {{ places }} = {{ orders * places }}$, and the remainder is {{ answer }}.

mistakes:
  - answer: orders * binomial(others - 1, red) % 1000
    feedback: A red flag may also stand at either end of the row.
  - answer: places % 1000
    feedback: That places the red flags. The blue and white flags can also be in different orders.
  - answer: orders * binomial(others + red, red) % 1000
    feedback: That counts every signal, even those with red flags side by side.
