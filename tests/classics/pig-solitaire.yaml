# Pig for one player: reach 100 in as few turns as possible. Best play takes 12.545 turns on average.
id: pig-solitaire
params:
  goal: [100]
models:
  pig:
    state: [score, total, rolling]
    end: score + total >= goal
    chance: rolling == 1
    moves:
      roll: {when: rolling == 0, set: {rolling: 1}, cost: 1 if total == 0 else 0}
      hold: {when: rolling == 0 and total > 0, set: {score: score + total, total: 0}, cost: 0}
      land: {for: {face: 1..6}, when: rolling == 1, set: {total: total + face if face > 1 else 0, rolling: 0}, cost: 0}
answer: round(min_expected(pig(0, 0, 0)), 3)
check: 12.545
