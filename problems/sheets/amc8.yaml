format: 1
title: Practice in the AMC 8 style
instructions: >-
  This is a practice paper in the style of the AMC 8. It has no tie to that contest or its organizers,
  and they have not reviewed or endorsed it.
choices: 5

contest:
  minutes: 40
  rules: |
    - Each question has five options, and exactly one of them is right.
    - Fill in one circle for each question on the answer sheet. Only that sheet is marked.
    - You may use scrap paper, a ruler and a compass, but no calculator.
    - Figures need not be to scale.
  tie_breaks: countback
  teams: {best: 3}
  scoring: {right: 1}

problems:
  - {level: 1, count: 13, without: [written, coded, precalculus]}
  - {level: 2, count: 12, without: [written, coded, precalculus]}
