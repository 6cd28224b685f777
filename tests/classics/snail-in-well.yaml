# The snail in the well repeats every two steps with a shift, and is out on day ceil((h - d)/(u - d)).
id: snail-in-well
params:
  up: 3..6
  down: 1..up - 1
  depth: [30, 31, 47]
models:
  snail:
    state: [height, day]
    end: height >= depth
    moves:
      climb: {when: day, set: {height: height + up, day: false}}
      slip: {when: not day, set: {height: height - down, day: true}}
let:
  start: snail(0, true)
  repeats: cycle(start)
statement: A snail climbs {{ up }} m each day and slips {{ down }} m each night, in a well {{ depth }} m deep.
parts:
  days:
    ask: On which day does it get out?
    answer: (steps(start) + 1) / 2
    check: ceil((depth - down) / (up - down))
  rhythm:
    ask: Give the step where its motion starts to repeat, the number of steps in a repeat, and the gain.
    answer: "[repeats[0], repeats[1], repeats[2].height]"
    check: "[0, 2, up - down]"
