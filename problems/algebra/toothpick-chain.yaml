format: 1
id: toothpick-chain
title: A chain of toothpicks
topics: [algebra, sequences, patterns]
level: 1.4
minutes: 4

params:
  sides: [4, 5, 6, 8]
  shapes: 12..40

let:
  shape: "['square', 'pentagon', 'hexagon', '', 'octagon'][sides - 4]"
  extra: sides - 1
  two: sides + extra
  three: two + extra
  total: sides * shapes - (shapes - 1)
  rest: total - 1

require:
  - total <= 220

ask: |
  A chain of {{ shape }}s is made of toothpicks, with one toothpick for each side. Each new
  {{ shape }} shares one side with the one before it and no side with any other. So one {{ shape }}
  takes {{ sides }} toothpicks, a chain of two takes {{ two }}, and a chain of three takes
  {{ three }}. How many {{ shape }}s are in a chain that takes {{ total }} toothpicks?
answer: rest / extra
check: len(range(sides, total, extra))
plausible: is_integer(given) and 3 < given < total
space: 3cm
hint: How many toothpicks does each new shape add?
insight: After one starting toothpick, every shape adds the same number of toothpicks.
solution: |
  Lay down one toothpick to start. Now every {{ shape }}, even the first, has one side in place and
  needs {{ extra }} more toothpicks. A chain of $n$ {{ shape }}s therefore takes
  ${{ extra }}n + 1$ toothpicks. From ${{ extra }}n + 1 = {{ total }}$ we get
  ${{ extra }}n = {{ rest }}$, so $n = {{ answer }}$.
mistakes:
  - answer: shapes - 1
    feedback: That counts the {{ shape }}s that are added to the first one. Count the first one too.
  - answer: total // sides
    feedback: |
      That gives each {{ shape }} {{ sides }} toothpicks of its own. Neighbors share a side, so each
      new one needs fewer.
