format: 1
id: walk-or-random-jump
title: Walk, or jump at random
topics: [counting, probability, expected-value, three-digit]
level: 4.4
minutes: 12

params:
  shape: [row, ring]
  rooms: 14..36
  walk: [2, 3, 4, 5, 6]
  jump: [3, 5, 7, 9, 10]

let:
  distance(room): room if shape == 'row' else min(room, rooms - room)
  farthest: rooms - 1 if shape == 'row' else rooms // 2
  # For a player who walks from within `reach` doors of the exit, and jumps from elsewhere.
  near(reach): reach + 1 if shape == 'row' else 2 * reach + 1
  doors(reach): binomial(reach + 1, 2) * (1 if shape == 'row' else 2)
  time(reach): (jump * rooms + walk * doors(reach)) / near(reach)
  reach: first(r for r in 0..rooms if time(r) <= walk * (r + 1))
  near_rooms: near(reach)
  far_rooms: rooms - near_rooms
  walking: walk * doors(reach)
  start: farthest + 1

require:
  - 2 <= reach < farthest - 1 and is_integer(time(reach))
  - time(reach) % rooms != 0

cases:
  row: shape == 'row'
  ring: shape == 'ring'

models:
  # The exit is room 0. Room -1 is the middle of a jump.
  maze:
    state: [room]
    end: room == 0
    chance: room < 0
    moves:
      back: {when: room > 0, set: {room: room - 1}, cost: walk}
      on: {when: room > 0 and (shape == 'ring' or room < rooms - 1), set: {room: (room + 1) % rooms}, cost: walk}
      press: {when: room > 0, set: {room: -1}, cost: jump}
      land: {for: {to: 0..rooms - 1}, when: room < 0, set: {room: to}, cost: 0}

ask: |
  A space station has {{ rooms }} rooms in a {{ shape }}, numbered 1 to {{ rooms }} in order. Kenji is in
  room {{ start }} and wants to reach room 1. Walking to a neighboring room takes {{ walk }} seconds. Every
  room also has a button, which takes {{ jump }} seconds to send him to one of the {{ rooms }} rooms, chosen
  uniformly at random, possibly the one that he is in. He always sees the number of his room. If he acts
  so as to make his expected time as short as possible, how many seconds is that expected time?
answer: time(reach)
check: min_expected(maze(farthest))
plausible: jump < given < walk * farthest
space: 6cm
hint: Pressing the button is equally good from every room. From which rooms is walking better?
insight: The button has one expected time from everywhere, so he walks from the near rooms and jumps from the rest.
solution: |
  Let $T$ be the best expected time if he presses the button now. It is the same in every room, so it
  never helps to walk first and press later. From a room $d$ doors away from room 1 he should walk all
  the way if ${{ walk }}d \le T$, and press otherwise.

  Try walking when $d \le {{ reach }}$. Counting room 1 itself, that covers {{ near_rooms }} rooms, whose
  walking times add up to {{ walking }} seconds. From the other {{ far_rooms }} rooms he presses again. So
  $$T = {{ jump }} + \frac{ {{ walking }} + {{ far_rooms }}T }{ {{ rooms }} },$$
  which gives $T = {{ answer }}$. Since ${{ walk }} \cdot {{ reach }} \le {{ answer }} \le {{ walk }} \cdot {{ reach + 1 }}$,
  no room would gain by a change of plan.

  Kenji starts {{ farthest }} doors away, so he presses the button, and his expected time is {{ answer }} seconds.
mistakes:
  - answer: walk * farthest
    feedback: That is the time to walk all the way. The button does better on average.
  - answer: jump + walk * sum(distance(room) for room in 0..rooms - 1) / rooms
    feedback: That presses the button once and then walks. After a bad landing he should press again.
  - answer: time(reach) - jump
    feedback: That leaves out the time of the first press.
  - answer: jump + walking / near_rooms
    feedback: He may need several presses before he lands near room 1, and each takes time.
