format: 1
title: Practice in the UKMT Senior style
instructions: >-
  This is a practice paper in the style of the UKMT Senior Mathematical Challenge of 2022. It has no tie to that contest or its organizers,
  and they have not reviewed or endorsed it.
choices: 5
paper: a4

contest:
  minutes: 90
  rules: |
    - Each question has five options, and exactly one of them is right.
    - Fill in one circle for each question on the answer sheet. Only that sheet is marked.
    - You may use scrap paper, a ruler and a compass, but no calculator.
    - Figures need not be to scale.
  tie_breaks: [most-right, countback]
  teams: {best: 3}
  start: 25
  scoring: {right: 4, blank: 0, wrong: -1}

problems:
  - {level: 1.3..1.9, count: 3, without: [written, coded]}
  - {level: 2, count: 9, without: [written, coded]}
  - {level: 3, count: 10, without: [written, coded]}
  - {level: 4.0..4.4, count: 3, without: [written, coded]}
