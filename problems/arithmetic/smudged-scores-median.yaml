format: 1
id: smudged-scores-median
title: The smudged score sheet
topics: [arithmetic, data, mean-median-range]
level: 2.2
minutes: 5

params:
  low: 4..11
  steps: [[3, 10, 14], [2, 12, 15], [4, 11, 17], [5, 13, 16]]
  spread: 18..24
  offset: 3..13

let:
  known: "[low] + [low + s for s in steps]"
  shown: >-
    [known[2], known[0], known[3], known[1]] if spread % 2 == 0 else
    [known[1], known[3], known[2], known[0]]
  high: low + spread
  other: low + offset
  scores: sorted(known + [other, high])
  total: sum(scores)
  average: total / 6
  seen: sum(known)
  pair: total - seen
  third: scores[2]
  fourth: scores[3]

require:
  - is_integer(average) and other not in known
  - other > known[1] and other < known[3]
  - median(scores) != average and median(scores) != median(known)

ask: |
  A basketball player wrote down her score in each of six games. Two of the scores are now too
  smudged to read. The other four are {{ shown | list }}. The lowest of all six scores is {{ low }}.
  The six scores have a mean of {{ average }} and a range of {{ spread }}. What is their median, in
  points?
direction: Express your answer as a whole number or a decimal.
answer: (third + fourth) / 2
check: >-
  max(median(known + [x, pair - x]) for x in low..pair - low
  if max(known + [x, pair - x]) - low == spread)
plausible: is_integer(2 * given) and low < given < high
form: decimal
unit: points
space: 3cm

hint: The range tells you one of the missing scores. What does the mean tell you?
insight: The range fixes the highest score, and the mean fixes the total of all six.

solution: |
  The range is the highest score minus the lowest, so the highest is
  ${{ low }} + {{ spread }} = {{ high }}$. That must be one of the smudged numbers. All six scores
  add up to $6 \times {{ average }} = {{ total }}$, and the four readable ones add up to {{ seen }}.
  So the other smudged number is ${{ total }} - {{ seen }} - {{ high }} = {{ other }}$. In order,
  the scores are {{ scores | list }}. The median is halfway between the middle two:
  $({{ third }} + {{ fourth }}) \div 2 = {{ answer | decimal }}$.

mistakes:
  - answer: median(known)
    feedback: That is the median of the four readable scores. Find the two smudged ones first.
  - answer: other
    feedback: That is one of the smudged scores. Now put all six in order and find the middle.
  - answer: fourth
    feedback: Six scores have two middle numbers. The median is halfway between them.
  - answer: third
    feedback: Six scores have two middle numbers. The median is halfway between them.
