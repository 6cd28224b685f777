format: 1
title: Practice in the MATHCOUNTS Team style
instructions: >-
  This is a practice paper in the style of the MATHCOUNTS Team Round. It has no tie to that contest or its organizers,
  and they have not reviewed or endorsed it.
simplest_form: true

contest:
  round: Team
  minutes: 20
  team_round: true
  rules: |
    - Work together, and hand in one answer sheet for the team. Only that sheet is marked.
    - Give each answer in its simplest form: fractions in lowest terms, and no square factor under a root.
    - You may use calculators.
    - Figures need not be to scale.
  tie_breaks: score
  teams: {best: 4, divide_by: 4}
  scoring: {right: 2}

problems:
  - {level: 2, count: 4, without: [written, coded, precalculus]}
  - {level: 3, count: 6, without: [written, coded, precalculus]}
