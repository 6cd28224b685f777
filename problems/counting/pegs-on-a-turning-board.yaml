format: 1
id: pegs-on-a-turning-board
title: Pegs on a board that turns
topics: [counting, symmetry, three-digit]
level: 3.5
minutes: 8

params:
  height: 2..7
  width: 3..9
  pegs: 2..6
  flips: [true, false]

let:
  holes: height * width
  square: height == width
  center: holes % 2
  # The patterns that are unchanged when `still` holes stay put and the others move in cycles of `size`.
  unchanged(still, size): >-
    sum(binomial(still, j) * binomial((holes - still) / size, (pegs - j) / size) for j in 0..min(still, pegs) if (pegs - j) % size == 0)
  kind(name, number, still, size): "[name, number, still, unchanged(still, size)]"
  turns: >-
    [kind('No turn', 1, holes, 1), kind('A half turn', 1, center, 2)] + ([kind('A quarter turn', 2, center, 4)] if square else [])
  mirrors: >-
    [kind('A flip about a middle line', 2, width * (width % 2), 2), kind('A flip about a diagonal', 2, width, 2)] if square else
    [kind('A flip about the long middle line', 1, width * (height % 2), 2), kind('A flip about the short middle line', 1, height * (width % 2), 2)]
  rows: turns + mirrors if flips else turns
  motions: sum(row[1] for row in rows)
  weight(some): sum(row[1] * row[3] for row in some)
  total: weight(rows)
  all_ways: binomial(holes, pegs)

require:
  - height <= width and holes >= 9 and 2 * pegs <= holes and (flips or square)
  - total > all_ways and 10 <= total / motions <= 999

ask: |
  A {% if square %}square{% else %}rectangular{% endif %} board has {{ holes }} holes drilled through it, in
  a centered grid of {{ height }} rows and {{ width }} columns. Lucia fills {{ pegs }} of the holes with
  identical pegs.
  {% if flips %}
  Two patterns are the same if one becomes the other when the board is rotated or flipped over.
  {% else %}
  Two patterns are the same if one becomes the other when the board is rotated, without being flipped over.
  {% endif %}
  How many different patterns can she make?
answer: total / motions
check: count_colorings_with(board_symmetries(height, width) if flips else board_rotations(height, width), [pegs, holes - pegs])
plausible: 0 < given < all_ways
space: 6cm
hint: For each motion of the board, count the placements that it leaves looking the same.
insight: The number of different patterns is the average, over all motions, of the placements that a motion leaves unchanged.
solution: |
  The board has {{ motions }} motions that put the holes back on the grid. By Burnside's lemma, the number
  of different patterns is the average number of ways to place the pegs that a motion leaves unchanged.

  With no turn, that is all $\binom{ {{ holes }} }{ {{ pegs }} } = {{ all_ways }}$ ways. Any other motion
  keeps some holes in place and moves the rest in pairs{% if square %}, or in fours for a quarter turn{% endif %}.
  Each such group must be all full or all empty, and the holes that stay can be filled freely.

  {{ rows | table(head=["Motion", "How many", "Holes that stay", "Unchanged by each"]) }}

  The total is
  ${% for row in rows %}{{ row[1] }} \cdot {{ row[3] }}{% if not loop.last %} + {% endif %}{% endfor %} = {{ total }}$,
  so there are ${{ total }} \div {{ motions }} = {{ answer }}$ different patterns.
mistakes:
  - answer: floor(all_ways / motions)
    feedback: Dividing by {{ motions }} undercounts the symmetric patterns, which have fewer different positions.
  - answer: weight(turns) / (motions / 2) if flips else weight(turns + mirrors) / 8
    feedback: Look again at whether the board may be flipped over.
  - answer: all_ways
    feedback: That counts the patterns on a board that is held still.
  - answer: ceil(all_ways / motions)
    feedback: Rounding up does not make up for all the symmetric patterns. Count them for each motion.
