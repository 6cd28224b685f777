format: 1
id: both-means-rise
title: Changing teams
topics: [arithmetic, data, weighted-averages, three-digit]
level: 3.7
minutes: 8

params:
  rise: [1/2, 1/3, 1/4]
  total: 25..45
  gap: [-5..-1, 1..5]
  score: [64, 70, 75]

let:
  overall: score + gap
  a: (total + 1 + gap / rise) / 2
  b: total - a
  mean_a: score + (a - 1) * rise
  mean_b: score - (b + 1) * rise
  lead: gap / rise + 1

require:
  - is_integer(a) and min(a, b) >= 6 and a != b
  - is_integer(a * mean_a) and is_integer(b * mean_b)
  - mean_a <= 92

ask: |
  The {{ total }} members of a math club are split into a red team and a blue team. They all take a
  test, and the mean of their {{ total }} scores is {{ overall }}. Then Priya, who scored
  {{ score }}, moves from the red team to the blue team. This raises the red team's mean score by
  ${{ rise }}$ point, and it also raises the blue team's mean score by ${{ rise }}$ point. How many
  members did the red team have before the move?
answer: a
# For each size, find the red total that gives red's rise, and test blue's rise on the rest.
check: >-
  sum(n for n in 2..total - 1 for red in [n * score + n * (n - 1) * rise]
  if (total * overall - red + score) / (total - n + 1) - (total * overall - red) / (total - n)
  == rise)
plausible: is_integer(given) and 1 < given < total
type: integer
unit: members
space: 5cm

hint: Measure every score from Priya's, and write each team's total in terms of its size.
insight: |
  Measured from the score that moves, neither team's total changes. The totals are quadratic in
  the team sizes, but their sum factors and leaves a linear equation.

solution: |
  Subtract {{ score }} from every score. This does not affect how much a mean rises. Now
  Priya scores 0, so the move changes neither team's total, and the club's mean is
  ${{ gap }}$. Say that the red team starts with $r$ members and total $R$, and the blue team with
  $b$ members and total $B$. Then
  $$\frac{R}{r - 1} - \frac{R}{r} = {{ rise }} \quad\text{and}\quad
  \frac{B}{b + 1} - \frac{B}{b} = {{ rise }},$$
  so $R = {{ rise }}r(r - 1)$ and $B = -{{ rise }}b(b + 1)$. Add these and factor:
  $$R + B = {{ rise }}(r^2 - b^2 - r - b) = {{ rise }}(r + b)(r - b - 1).$$
  Dividing by $r + b$ gives the club's mean, so ${{ rise }}(r - b - 1) = {{ gap }}$ and
  $r - b = {{ lead }}$. Together with $r + b = {{ total }}$, this gives $b = {{ b }}$ and
  $r = {{ answer }}$.

mistakes:
  - answer: b
    feedback: That is the size of the blue team before the move.
  - answer: a - 1
    feedback: That is the size of the red team after the move. Count Priya too.
  - answer: b + 1
    feedback: |
      That is the size of the blue team after the move. Check your signs: the score that moves is
      below the red team's mean and above the blue team's.
