format: 1
id: night-bridge-crossing
title: The bridge at night
topics: [games, optimization]
level: 2.4
minutes: 8

params:
  a: 1..3
  b: a + 1..5
  c: b + 2..12
  d: c + 1..15

models:
  # Each hiker's bank and the flashlight's: 0 at the start, 1 across.
  bridge:
    state: [bank, light]
    end: min(bank) == 1
    moves:
      cross:
        for:
          i: 0..3
          j: i..3
        when: bank[i] == light and bank[j] == light
        set:
          bank: replace(replace(bank, i, 1 - light), j, 1 - light)
          light: 1 - light
        cost: times[j]

let:
  times: "[a, b, c, d]"
  escort: 2 * a + b + c + d
  together: a + 3 * b + d

require:
  - together < escort

ask: |
  Four hikers must cross a narrow bridge at night. Alone, they take {{ times | list }} minutes to
  cross. At most two can be on the bridge at once, and a pair walks at the slower one's pace. Every
  crossing, in either direction, needs their only flashlight, which must be carried. All four start
  on the same side. What is the least number of minutes in which they can all get across?
answer: min_cost(bridge([0, 0, 0, 0], 0))
check: together
plausible: is_integer(given) and given > d
unit: minutes
space: 4cm
hint: The fastest hiker need not go on every trip. Which two would you most like to send together?
insight: Sending the two slowest together hides one slow time, if a fast hiker is waiting to return.
solution: |
  Call the hikers A, B, C and D, from fastest to slowest. Send A and B over, and A back. Send C and
  D over, and B back. Then send A and B over again. This takes
  ${{ b }} + {{ a }} + {{ d }} + {{ b }} + {{ b }} = {{ together }}$ minutes.

  No plan is faster. A trip over and back gains at most one hiker, so at least three trips over
  carry a pair, and there are at least two trips back. Any pair takes at least {{ b }} minutes.

  - If C and D make just one trip over, together, then the other pairs are A and B. So A and B each
    cross at least twice and each come back. That takes at least as long as the plan above.
  - Otherwise, one trip over takes {{ d }} minutes and another takes at least {{ c }}. With a third
    trip over and two trips back, the time is at least
    ${{ d }} + {{ c }} + {{ b }} + {{ a }} + {{ a }} = {{ escort }}$ minutes, which is longer.

  The least time is {{ answer }} minutes.
mistakes:
  - answer: escort
    feedback: That has the fastest hiker go on every trip. Try sending the two slowest together.
  - answer: b + d
    feedback: After the first pair has crossed, someone must bring the flashlight back.
  - answer: 2 * a + 2 * b + d
    feedback: |
      When the two slowest cross together, the fastest hiker is not there to bring the flashlight
      back on both return trips.
