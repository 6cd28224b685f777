format: 1
id: pile-splitting-score
title: Splitting piles for points
topics: [games, optimization, invariants, three-digit, short]
level: 3.6
minutes: 10

params:
  stones: 24..45
  piles: [5, 6, 7, 9]

let:
  splits: piles - 1
  size: stones // piles
  larger: stones % piles
  smaller: piles - larger
  size1: size + 1
  inside: smaller * binomial(size, 2) + larger * binomial(size1, 2)
  pairs: binomial(stones, 2)
  # The best score from turning one pile of n stones into k piles, over every first split.
  best(n, k): >-
    0 if k == 1 else
    max(m * (n - m) + best(m, j) + best(n - m, k - j) for j in 1..k // 2 for m in j..n - k + j)
  halving(heap, k): >-
    0 if k == 0 else
    heap[-1]^2 // 4 +
    halving(sorted(remove(heap, len(heap) - 1) + [heap[-1] // 2, (heap[-1] + 1) // 2]), k - 1)

require:
  - larger > 0 and size >= 3

ask: |
  You start with one pile of {{ stones }} stones. In a move, you split any one pile into two
  nonempty piles and score the product of their sizes. What is the greatest number of points that you
  can score in exactly {{ splits }} moves?
type: integer
answer: pairs - inside
check: best(stones, piles)
plausible: is_integer(given) and given > 0
unit: points
space: 4cm
hint: When a pile is split in two, what does the product of the two sizes count?
insight: The score is the number of pairs of stones that end up in different piles.
solution: |
  Splitting a pile into $a$ and $b$ stones separates exactly $ab$ pairs of stones, and no pair is
  separated twice. So the total score is the number of pairs that end up in different piles. Of the
  $\binom{{stones}}{2} = {{ pairs }}$ pairs, we want as few as possible to stay together.

  After {{ splits }} moves there are {{ piles }} piles, and any sizes can be reached by splitting
  off one pile at a time. If two sizes $a$ and $b$ have $a \ge b + 2$, moving a stone from the
  larger to the smaller breaks $a - 1$ pairs and makes only $b$. So the best sizes differ by at most
  one, which means {{ smaller | count(of="pile") }} of {{ size }} and
  {{ larger | count(of="pile") }} of {{ size1 }}. These keep
  ${{ smaller }} \cdot \binom{{size}}{2} + {{ larger }} \cdot \binom{{size1}}{2} = {{ inside }}$
  pairs together. The greatest score is ${{ pairs }} - {{ inside }} = {{ answer }}$.
mistakes:
  - answer: halving([stones], splits)
    feedback: |
      Halving the largest pile scores the most on each move, but not in total. The total depends
      only on the final piles.
  - answer: pairs
    feedback: That is the score for splitting down to single stones. You have {{ splits }} moves.
  - answer: sum(stones - i for i in 1..splits)
    feedback: That splits off one stone at a time. Final piles of nearly equal size score more.
