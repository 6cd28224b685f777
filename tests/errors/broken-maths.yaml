id: broken-maths
ask: |
  First line.
  What is $\fraq{1}{2}$?
answer: 1
