format: 1
id: bead-rings-by-color
title: Rings of colored beads
topics: [counting, symmetry, three-digit]
level: 4.0
minutes: 10

params:
  red: 2..9
  white: 2..6
  blue: 0..3
  flips: [true, false]

let:
  counts: "[red, white, blue]"
  n: sum(counts)
  orders(cs): factorial(sum(cs)) / product(factorial(c) for c in cs) if all(is_integer(c) and c >= 0 for c in cs) else 0
  # The rings that are unchanged when `still` beads stay put and the others move in cycles of `size`.
  unchanged(still, size): sum(orders([(counts[i] - count(t, i)) / size for i in 0..2]) for t in tuples(0..2, still))
  turns: >-
    [['No turn' if d == 1 else 'A turn that moves the beads in cycles of ' + text(d), totient(d), unchanged(0, d)]
    for d in divisors(gcd(counts))]
  mirrors: >-
    [['A flip about a bead and the opposite gap', n, unchanged(1, 2)]] if n % 2 == 1 else
    [['A flip about two opposite beads', n / 2, unchanged(2, 2)], ['A flip about two opposite gaps', n / 2, unchanged(0, 2)]]
  rows: turns + mirrors if flips else turns
  motions: 2 * n if flips else n
  weight(some): sum(row[1] * row[2] for row in some)
  total: weight(rows)

require:
  - red >= white >= blue and 7 <= n <= 15
  - gcd(counts) > 1 or (flips and weight(mirrors) > 0)
  - 10 <= total / motions <= 999

ask: |
  {% if blue == 0 %}
  Amara strings {{ red }} red beads and {{ white }} white beads
  {% else %}
  Amara strings {{ red }} red beads, {{ white }} white beads and {{ blue | count(of="blue bead") }}
  {% endif %}
  evenly around a circular hoop. Beads of one color are identical.
  {% if flips %}
  Two hoops are the same if one can be rotated or flipped over to match the other.
  {% else %}
  Two hoops are the same if one can be rotated to match the other, without being flipped over.
  {% endif %}
  How many different hoops can she make?
answer: total / motions
check: count_colorings_with(ring_symmetries(n) if flips else ring_rotations(n), counts)
space: 6cm
hint: For each motion of the hoop, count the arrangements that it leaves looking the same.
insight: The number of different hoops is the average, over all motions, of the arrangements that a motion leaves unchanged.
solution: |
  Hold the hoop still, and count the pairs of an arrangement and a motion that leaves it unchanged. Each
  different hoop gives {{ motions }} such pairs, one for each motion, however symmetric it is. (This is
  Burnside's lemma.)

  A motion leaves an arrangement unchanged when the beads in each of its cycles have one color. For a
  turn, the length of the cycles must divide the number of beads of every color. Only such turns are listed.
  {% if flips %}A flip swaps the beads in pairs, apart from any on its axis.{% endif %}
  Counting the ways to share the cycles among the colors gives:

  {{ rows | table(head=["Motion", "How many", "Unchanged by each"]) }}

  The pairs number
  ${% for row in rows %}{{ row[1] }} \cdot {{ row[2] }}{% if not loop.last %} + {% endif %}{% endfor %} = {{ total }}$,
  so there are ${{ total }} \div {{ motions }} = {{ answer }}$ different hoops.
mistakes:
  - answer: floor(orders(counts) / motions)
    feedback: Dividing by {{ motions }} undercounts the symmetric hoops, which have fewer different positions.
  - answer: weight(turns) / n if flips else weight(turns + mirrors) / (2 * n)
    feedback: Look again at whether a hoop may be flipped over.
  - answer: orders(counts)
    feedback: That counts the arrangements on a hoop that is held still.
  - answer: ceil(orders(counts) / motions)
    feedback: Rounding up does not make up for all the symmetric hoops. Count them for each motion.
