format: 1
id: mismatched-marble-pair
title: Two marbles
topics: [counting, probability, complementary-counting, short]
level: 2.0
minutes: 5

params:
  red: 2..6
  blue: red..8
  green: blue..10

require:
  - 9 <= total <= 18

let:
  total: red + blue + green
  pairs: binomial(total, 2)
  alike: "[binomial(n, 2) for n in [red, blue, green]]"
  matching: sum(alike)
  bag: repeat(0, red) + repeat(1, blue) + repeat(2, green)

ask: |
  A bag holds {{ red }} red, {{ blue }} blue and {{ green }} green marbles. Two marbles are drawn at
  random without replacement. What is the probability that they are of different colors?
direction: Express your answer as a common fraction in lowest terms.
answer: 1 - matching / pairs
check: mean(1 if bag[i] != bag[j] else 0 for i, j in permutations(0..total - 1, 2))
plausible: 0 < given < 1
form: lowest-terms
space: 3cm

hint: How many pairs of marbles are there, and how many of them match?
insight: All pairs of marbles are equally likely, and the matching ones are easy to count.
solution: |
  The {{ total }} marbles make $\binom{{ total }}{2} = {{ pairs }}$ equally likely pairs. A pair
  that matches is two red, two blue or two green, so the number of those is
  $$\binom{{ red }}{2} + \binom{{ blue }}{2} + \binom{{ green }}{2}
  = {{ alike | join(sep=" + ") }} = {{ matching }}.$$
  The other {{ pairs - matching }} pairs have different colors, so the probability is
  ${{ answer }}$.

mistakes:
  - answer: matching / pairs
    feedback: That is the probability that the colors match.
  - answer: 1 - (red^2 + blue^2 + green^2) / total^2
    feedback: That puts the first marble back. The second is drawn from only {{ total - 1 }}.
  - answer: (pairs - matching) / (2 * pairs)
    feedback: Red then blue and blue then red both count. Use order everywhere or nowhere.
