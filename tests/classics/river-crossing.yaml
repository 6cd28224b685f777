# Alcuin's wolf, goat and cabbage: seven crossings, in exactly two ways.
id: river-crossing
models:
  river:
    state: [boat, wolf, goat, cabbage]
    end: boat == 'far' and wolf and goat and cabbage
    always: goat == (boat == 'far') or (goat != wolf and goat != cabbage)
    moves:
      alone:
        when: goat != (boat == 'far') or (goat != wolf and goat != cabbage)
        set:
          boat: across(boat)
      with_wolf:
        when: wolf == (boat == 'far') and goat != cabbage
        set: {boat: across(boat), wolf: not wolf}
      with_goat:
        when: goat == (boat == 'far')
        set: {boat: across(boat), goat: not goat}
      with_cabbage:
        when: cabbage == (boat == 'far') and goat != wolf
        set: {boat: across(boat), cabbage: not cabbage}
let:
  across(bank): "'far' if bank == 'near' else 'near'"
  start: river('near', false, false, false)
statement: |
  A farmer rows a wolf, a goat and a cabbage over a river, at most one at a time. The goat may not
  be left with either of the others.
parts:
  first:
    ask: Which first moves are allowed?
    answer: moves(start)
    check: "['with_goat']"
  crossings:
    ask: What is the fewest crossings?
    answer: min_cost(start)
    check: 7
  ways:
    ask: List the shortest ways.
    answer: best_paths(start)
    check: |
      [['with_goat', 'alone', 'with_wolf', 'with_goat', 'with_cabbage', 'alone', 'with_goat'],
       ['with_goat', 'alone', 'with_cabbage', 'with_goat', 'with_wolf', 'alone', 'with_goat']]
