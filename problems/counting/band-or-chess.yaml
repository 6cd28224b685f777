format: 1
id: band-or-chess
title: Band and chess
topics: [counting, venn-diagrams, short]
level: 1.6
minutes: 4

params:
  total: [28, 30, 32, 36, 40]
  band: 14..20
  chess: 10..13
  neither: 5..10

let:
  active: total - neither
  both: band + chess - active

require:
  - 3 <= both <= chess - 3

ask: |
  A class has {{ total }} students. Of these, {{ band }} are in the band, {{ chess }} are in the
  chess club, and {{ neither }} are in neither. How many students are in exactly one of the two?
answer: band + chess - 2 * both
check: >-
  min(x + y for x in 0..band for y in 0..chess
  if band - x == chess - y and band + y + neither == total)
plausible: is_integer(given) and 0 < given <= active
unit: students
space: 3cm

hint: First find how many students are in both.
insight: Adding the sizes of the two groups counts the students in both of them twice.
solution: |
  There are ${{ total }} - {{ neither }} = {{ active }}$ students in at least one group. The two
  lists of members have ${{ band }} + {{ chess }} = {{ band + chess }}$ names, since a student in
  both is listed twice. So ${{ band + chess }} - {{ active }} = {{ both }}$ students are in both.
  That leaves ${{ active }} - {{ both }} = {{ answer }}$ students in exactly one.

mistakes:
  - answer: both
    feedback: That is how many are in both. The question asks for those in just one.
  - answer: active
    feedback: That is how many are in at least one. Take away those who are in both.
  - answer: band - both
    feedback: Those are only in the band. Add the students who are only in the chess club.
