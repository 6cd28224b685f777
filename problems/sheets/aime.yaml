format: 1
title: Practice in the AIME style
instructions: >-
  This is a practice paper in the style of the AIME. It has no tie to that contest or its organizers,
  and they have not reviewed or endorsed it.

contest:
  minutes: 180
  rules: |
    - Every answer is an integer from 0 to 999. Write it as three digits: 7 is 007.
    - Write your answers on the answer sheet. Only that sheet is marked.
    - You may use scrap paper, a ruler and a compass, but no calculator.
    - Figures need not be to scale.
  tie_breaks: countback
  teams: {best: 3}
  scoring: {right: 1}

problems:
  - {level: 3.5..3.9, count: 4, topic: three-digit}
  - {level: 4, count: 8, topic: three-digit}
  - {level: 5, count: 3, topic: three-digit}
