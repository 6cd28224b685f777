format: 1
id: absent-student-lockers
title: A hall of lockers
topics: [games, processes, parity]
level: 2.8
minutes: 7

params:
  lockers: range(60, 200, 10)
  absent: [3, 5, 6, 7, 8, 10, 12]

let:
  side: isqrt(lockers)
  skipped: lockers // absent
  both: "[i^2 for i in 1..side if i^2 % absent == 0]"
  overlap: len(both)
  visitors(door): "[s for s in divisors(door) if s != absent]"

require:
  - overlap > 0

ask: |
  A hall has {{ lockers }} closed lockers, numbered 1 to {{ lockers }}. A school has {{ lockers }}
  students, numbered in the same way. Each student walks down the hall once and changes every locker
  whose number is a multiple of the student's own, opening it if it is closed and closing it if it
  is open. But student {{ absent }} is absent and changes nothing. How many lockers are open after
  all the others have finished?
answer: side + skipped - 2 * overlap
check: len(door for door in 1..lockers if len(visitors(door)) % 2 == 1)
plausible: is_integer(given) and 0 < given < lockers
unit: lockers
space: 3cm
hint: First work out which lockers would end up open if nobody were absent.
insight: Only squares have an odd number of divisors, and one missing visit reverses a locker.
solution: |
  With nobody absent, a locker is changed once for each divisor of its number. Divisors come in
  pairs whose product is that number, except that a square's root has no partner. So only the
  squares would be changed an odd number of times and end up open. There are {{ side }} of them,
  from $1^2$ to ${{ side }}^2$.

  The absence takes one change away from each of the {{ skipped }} multiples of {{ absent }}, so
  these lockers end up the other way. Among them
  {{ overlap | pluralize(singular="is", plural="are") }} {{ overlap | count(of="square") }}
  ({{ both | list }}), now closed. The other {{ skipped - overlap }} are now open. That makes
  $({{ side }} - {{ overlap }}) + {{ skipped - overlap }} = {{ answer }}$ open lockers.
mistakes:
  - answer: side
    feedback: That is the count with nobody absent. The multiples of {{ absent }} are now reversed.
  - answer: side + skipped
    feedback: A locker that is both a square and a multiple of {{ absent }} ends up closed.
  - answer: side + skipped - overlap
    feedback: |
      That counts each square that is a multiple of {{ absent }} once. Such a locker ends up closed,
      so it should not count at all.
  - answer: side - overlap
    feedback: The absence also leaves open every multiple of {{ absent }} that is not a square.
