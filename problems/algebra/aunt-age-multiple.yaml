format: 1
id: aunt-age-multiple
title: Years from now
topics: [algebra, linear-equations, ages, short]
level: 1.5
minutes: 4

params:
  age: 4..13
  times: 2..4
  wait: 2..15

let:
  later: age + wait
  gap: (times - 1) * later
  aunt: age + gap
  fewer: times - 1
  phrase: "['twice', 'three times', 'four times'][times - 2]"

require:
  - 18 <= gap <= 42
  - wait != age

ask: |
  Today Omar is {{ age }} years old and his aunt is {{ aunt }}. In how many
  years will the aunt be {{ phrase }} as old as Omar?
answer: gap / fewer - age
check: "[y for y in 0..60 if aunt + y == times * (age + y)][0]"
plausible: is_integer(given) and given > 0
unit: years
space: 3cm
hint: Both of them get older. What stays the same?
insight: The difference between two people's ages never changes.
solution: |
  The aunt is always ${{ aunt }} - {{ age }} = {{ gap }}$ years older. When she is {{ phrase }} as
  old as Omar, that difference is
  {% if times == 2 %}
  equal to Omar's age, so Omar is {{ later }}.
  {% else %}
  {{ fewer | words }} times Omar's age, so Omar is
  ${{ gap }} \div {{ fewer }} = {{ later }}$.
  {% endif %}
  That happens in ${{ later }} - {{ age }} = {{ answer }}$ years.
mistakes:
  - answer: later
    feedback: That is how old Omar will be then. How many years from now is that?
  - answer: times * later
    feedback: That is how old the aunt will be then. How many years from now is that?
  - answer: aunt - times * age
    feedback: |
      That compares their ages today, but both get older. In $y$ years the aunt will be
      ${{ aunt }} + y$, and this must equal ${{ times }}({{ age }} + y)$.
