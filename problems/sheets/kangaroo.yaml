format: 1
title: Practice in the Math Kangaroo style
instructions: >-
  This is a practice paper in the style of Math Kangaroo. It has no tie to that contest or its organizers,
  and they have not reviewed or endorsed it.
choices: 5

contest:
  minutes: 75
  rules: |
    - Each question has five options, and exactly one of them is right.
    - Fill in one circle for each question on the answer sheet. Only that sheet is marked.
    - You may use scrap paper, a ruler and a compass, but no calculator.
    - Figures need not be to scale.
  tie_breaks: countback
  teams: {best: 3}
  scoring:
    - {questions: 1..10, right: 3}
    - {questions: 11..20, right: 4}
    - {questions: 21..30, right: 5}

problems:
  - section: Questions worth 3 points
    problems:
      - {level: 1, count: 10, without: [written, coded, precalculus]}
  - section: Questions worth 4 points
    problems:
      - {level: 2, count: 10, without: [written, coded, precalculus]}
  - section: Questions worth 5 points
    problems:
      - {level: 3, count: 10, without: [written, coded, precalculus]}
