format: 1
id: unknown-box-draws
title: Which box?
topics: [counting, probability, conditional-probability, three-digit, coded]
level: 3.2
minutes: 8

params:
  r1: 2..5
  w1: 2..6
  r2: 3..7
  w2: 1..4

require:
  - n1 != n2 and n1 <= 9 and n2 <= 9 and r1 / n1 < r2 / n2
  - 10 <= denominator(chance) <= 250

let:
  n1: r1 + w1
  n2: r2 + w2
  once1: r1 / n1
  once2: r2 / n2
  twice1: once1 * (r1 - 1) / (n1 - 1)
  twice2: once2 * (r2 - 1) / (n2 - 1)
  once: (once1 + once2) / 2
  twice: (twice1 + twice2) / 2
  chance: twice / once
  code(p): numerator(p) + denominator(p)
  seen: >-
    [[1 / (n * (n - 1)), j <= r] for n, r in [[n1, r1], [n2, r2]]
    for i, j in permutations(1..n, 2) if i <= r]

ask: |
  One box holds {{ r1 }} red balls and {{ w1 | count(of="white ball") }}. Another holds {{ r2 }} red
  balls and {{ w2 | count(of="white ball") }}. Zoe picks a box by tossing a fair coin, and draws two
  balls from it at random without replacement. Given that the first ball is red, the probability
  that the second is also red is $\frac{m}{n}$ in lowest terms. Find $m + n$.
answer: code(chance)
check: code(sum(w for w, hit in seen if hit) / sum(w for w, hit in seen))
type: integer
space: 5cm

hint: The first ball tells you something about which box Zoe picked.
insight: A red first ball makes the redder box more likely, so the boxes no longer count equally.
solution: |
  Each box is picked half the time, so the first ball is red with probability
  $$\frac{1}{2} \cdot \frac{{ r1 }}{{ n1 }} + \frac{1}{2} \cdot \frac{{ r2 }}{{ n2 }}
  = {{ once }}.$$
  After a red ball, the box has one ball fewer and one red ball fewer. So both are red with
  probability
  $$\frac{1}{2} \cdot \frac{{ r1 }}{{ n1 }} \cdot \frac{{ r1 - 1 }}{{ n1 - 1 }}
  + \frac{1}{2} \cdot \frac{{ r2 }}{{ n2 }} \cdot \frac{{ r2 - 1 }}{{ n2 - 1 }} = {{ twice }}.$$
  Given a red first ball, the probability that both are red is therefore
  ${{ twice }} \div {{ once }} = {{ chance }}$. So $m + n = {{ answer }}$.

mistakes:
  - answer: code(((r1 - 1) / (n1 - 1) + (r2 - 1) / (n2 - 1)) / 2)
    feedback: Once a red ball is seen, the two boxes are no longer equally likely.
  - answer: code(twice)
    feedback: That comes from the chance of two red balls. Divide by the chance of the first.
  - answer: code((r1 + r2 - 1) / (n1 + n2 - 1))
    feedback: That pours the boxes together. Both balls come from the same box.
