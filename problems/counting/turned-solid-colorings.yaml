format: 1
id: turned-solid-colorings
title: Coloring a cube or an octahedron
topics: [counting, symmetry, solid-geometry, three-digit]
level: 4.2
minutes: 12

params:
  solid: [cube, octahedron]
  n: [8, 12]
  red: 1..6
  green: 0..4
  blue: 0..2
  at_most: [false, true]

let:
  part: "'edges' if n == 12 else 'vertices' if solid == 'cube' else 'faces'"
  # The axes that a quarter turn and a third of a turn have.
  fourfold: "'face' if solid == 'cube' else 'vertex'"
  threefold: "'vertex' if solid == 'cube' else 'face'"
  # An octahedron's faces and edges move as a cube's vertices and edges do.
  of_cube: "'edges' if n == 12 else 'vertices'"
  white: n - red - green - blue
  counts: "[white, red, green, blue]"
  allowed: "[[white + red - r, r, green, blue] for r in (0 if at_most else red)..red]"
  orders(cs): factorial(sum(cs)) / product(factorial(c) for c in cs) if all(is_integer(c) and c >= 0 for c in cs) else 0
  # The colorings that are unchanged when `still` parts stay put and the others move in cycles of `size`.
  unchanged(still, size): >-
    sum(orders([(cs[i] - count(t, i)) / size for i in 0..3]) for cs in allowed for t in tuples(0..3, still))
  kind(name, number, still, size): >-
    [name, number, text((n - still) / size) + ' of length ' + text(size) + (', and 2 that stay' if still > 0 else ''), unchanged(still, size)]
  rows: >-
    [kind('No turn', 1, 0, 1), kind('A quarter turn about a ' + fourfold, 6, 0, 4), kind('A half turn about a ' + fourfold, 3, 0, 2),
    kind('A half turn about an edge', 6, 2 if part == 'edges' else 0, 2),
    kind('A third of a turn about a ' + threefold, 8, 0 if part == 'edges' else 2, 3)]
  all_ways: unchanged(0, 1)
  total: sum(row[1] * row[3] for row in rows)
  colors: "[text(k) + ' ' + name for k, name in zip(counts, ['white', 'red', 'green', 'blue']) if k > 0]"

require:
  - white >= red >= green >= blue
  - 2 <= red <= 4 and blue == 0 or not at_most
  - 7 <= total / 24 <= 999 and total > all_ways

ask: |
  Each of the {{ n }} {{ part }} of a {% if solid == "cube" %}cube{% else %}regular octahedron{% endif %} is given a color.
  {% if at_most %}
  {% if green > 0 %}Exactly {{ green }} {{ green | pluralize(singular="is", plural="are") }} green, at{% else %}At{% endif %} most {{ red }} are red, and the rest are white.
  {% else %}
  Of these, there are {{ colors | list }}.
  {% endif %}
  Two colorings are the same if one can be rotated to match the other. How many different colorings are there?
answer: total / 24
check: sum(count_colorings_with(cube_rotations(of_cube), cs) for cs in allowed)
plausible: 0 < given < all_ways
space: 7cm
hint: The solid has 24 rotations, of five kinds. How many colorings does each kind leave unchanged?
insight: The number of different colorings is the average, over the 24 rotations, of those that a rotation leaves unchanged.
solution: |
  By Burnside's lemma, the number of different colorings is the average number that a rotation
  leaves unchanged. A rotation moves the {{ part }} in cycles, and it leaves a coloring unchanged when
  each cycle has one color. So for each of the 24 rotations, count the ways to share its cycles among
  the colors in the right numbers{% if at_most %}, and add up the cases of 0 to {{ red }} red{% endif %}.

  {{ rows | table(head=["Rotation", "How many", "Cycles", "Unchanged by each"]) }}

  The total is
  ${% for row in rows %}{{ row[1] }} \cdot {{ row[3] }}{% if not loop.last %} + {% endif %}{% endfor %} = {{ total }}$,
  so there are ${{ total }} \div 24 = {{ answer }}$ different colorings.
mistakes:
  - answer: floor(all_ways / 24)
    feedback: Dividing by 24 undercounts the symmetric colorings, which have fewer different positions.
  - answer: sum(count_colorings_with(cube_symmetries(of_cube), cs) for cs in allowed)
    feedback: That also treats mirror images as the same. Only rotations are allowed.
  - answer: all_ways
    feedback: That counts the colorings of a solid that is held still.
  - answer: ceil(total / 12)
    feedback: The solid has 24 rotations, and not 12.
