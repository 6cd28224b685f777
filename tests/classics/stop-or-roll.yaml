# Roll a die and add it up, but a 1 loses everything. It is best to hold at 20, which scores 8.1418 on average.
id: stop-or-roll
models:
  turn:
    state: [total, rolling]
    end: total < 0
    chance: rolling
    moves:
      roll: {when: not rolling and total < 60, set: {rolling: true}, cost: 0}
      hold: {when: not rolling, set: {total: -1}, cost: total}
      land: {for: {face: 1..6}, when: rolling, set: {total: total + face if face > 1 else -1, rolling: false}, cost: 0}
parts:
  score:
    answer: max_expected(turn(0, false))
    check: 492303203 / 60466176
  choices:
    answer: "[len(best_moves(turn(total, false), 'max_expected')) for total in 19..21]"
    check: "[1, 2, 1]"
