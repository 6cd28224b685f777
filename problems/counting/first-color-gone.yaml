format: 1
id: first-color-gone
title: The first flavor to run out
topics: [counting, probability, symmetry, three-digit, coded]
level: 4.0
minutes: 12

params:
  a: 3..8
  b: 3..9
  c: 4..10

require:
  - b < c and a != b and a != c
  - code(chance) <= 999

models:
  jar:
    state: [x, y, z]
    end: x * y * z == 0
    moves:
      cherry:
        weight: x
        set:
          x: x - 1
      lemon:
        weight: y
        set:
          y: y - 1
      mint:
        weight: z
        set:
          z: z - 1

let:
  total: a + b + c
  lemon_last: b / total * c / (a + c)
  mint_last: c / total * b / (a + b)
  chance: lemon_last + mint_last
  code(p): numerator(p) + denominator(p)

ask: |
  A jar holds {{ a }} cherry, {{ b }} lemon and {{ c }} mint candies. Sam eats them one at a time,
  each time choosing at random among all the candies left. The probability that cherry is the first
  flavor to run out is $\frac{m}{n}$ in lowest terms. Find $m + n$.
answer: code(chance)
check: code(sum(p for q, p in outcomes(jar(a, b, c)) if q.x == 0))
type: integer
space: 5cm

hint: Let Sam finish the jar, and look at the order of the candies from the end.
insight: Read backward, the flavor that runs out first is the last one to appear.
solution: |
  Let Sam eat all {{ total }} candies, so that every order is equally likely. Cherry runs out first
  exactly when, reading the order backward, it is the last flavor to appear. So the very last
  candy is not cherry, which leaves two cases.

  The very last candy is lemon with probability $\frac{{ b }}{{ total }}$. Then we need the last of
  the {{ a + c }} cherry and mint candies to be mint. Their order among themselves does not depend
  on where the lemon candies are, so this has probability $\frac{{ c }}{{ a + c }}$.

  The very last candy is mint with probability $\frac{{ c }}{{ total }}$. Then we need the last of
  the cherry and lemon candies to be lemon, which has probability $\frac{{ b }}{{ a + b }}$.

  The total is
  $$\frac{{ b }}{{ total }} \cdot \frac{{ c }}{{ a + c }}
  + \frac{{ c }}{{ total }} \cdot \frac{{ b }}{{ a + b }} = {{ chance }},$$
  so $m + n = {{ answer }}$.

mistakes:
  - answer: code(b / (a + b) * c / (a + c))
    feedback: Running out before lemon and running out before mint are not independent events.
  - answer: code((b + c) / total)
    feedback: That only keeps cherry from being the last flavor to run out. It might be second.
  - answer: code(lemon_last)
    feedback: That has lemon running out last. Mint may be last instead.
