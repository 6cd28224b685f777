format: 1
id: pages-left-unread
title: A weekend of reading
topics: [arithmetic, fractions, short]
level: 1.6
minutes: 4

params:
  f: [1/3, 1/4, 1/5, 2/5, 1/6, 3/8]
  g: [1/3, 2/3, 1/4, 2/5, 3/5]
  pages: range(60, 300, 6) + [80, 100, 140, 160, 200, 280]

let:
  rest: 1 - f
  kept: 1 - g
  middle: pages * rest
  left: middle * kept

require:
  - f != g and f + g < 1
  - is_integer(middle) and is_integer(left) and pages % left != 0
  - pages % 10 == 0 or pages % 12 == 0

ask: |
  Nora starts a new book on Saturday and reads ${{ f }}$ of its pages. On Sunday
  she reads ${{ g }}$ of the pages that remain. That leaves {{ left }} pages unread.
  How many pages does the book have?
answer: left / (rest * kept)
check: min(n for n in 1..400 if n - f * n - g * (n - f * n) == left)
plausible: is_integer(given) and given > left
unit: pages
space: 3cm

hint: Work backwards. How many pages were unread on Sunday morning?
insight: Sunday's fraction is a part of what was left, not of the whole book.

solution: |
  Work backwards. The {{ left }} unread pages are $1 - {{ g }} = {{ kept }}$ of those that remained
  after Saturday, so ${{ left }} \div {{ kept }} = {{ middle }}$ pages remained then. Those are
  $1 - {{ f }} = {{ rest }}$ of the whole book, so the book has
  ${{ middle }} \div {{ rest }} = {{ answer }}$ pages.

mistakes:
  - answer: round(left / (1 - f - g))
    feedback: |
      That treats both fractions as parts of the whole book. Sunday's fraction is a part of the
      pages that remained.
  - answer: middle
    feedback: That is how many pages remained after Saturday. Go back one more day.
  - answer: pages - left
    feedback: That is how many pages were read. The book also has {{ left }} unread pages.
