format: 1
title: Practice in the AMC 12 style
instructions: >-
  This is a practice paper in the style of the AMC 12. It has no tie to that contest or its organizers,
  and they have not reviewed or endorsed it.
choices: 5

contest:
  minutes: 75
  rules: |
    - Each question has five options, and exactly one of them is right.
    - Fill in one circle for each question on the answer sheet. Only that sheet is marked.
    - You may use scrap paper, a ruler and a compass, but no calculator.
    - Figures need not be to scale.
  tie_breaks: [most-right, countback]
  teams: {best: 3}
  scoring: {right: 6, blank: 1.5, wrong: 0}

problems:
  - {level: 2, count: 7, without: [written, coded]}
  - {level: 3, count: 11, without: [written, coded]}
  - {level: 4, count: 7, without: [written, coded]}
