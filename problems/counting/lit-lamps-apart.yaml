format: 1
id: lit-lamps-apart
title: Lamps kept apart on a wheel
topics: [counting, symmetry, three-digit]
level: 4.0
minutes: 10

params:
  lit: [3, 4, 5, 6]
  gap: 1..2
  spare: 4..24
  flips: [true, false]

let:
  n: lit * (gap + 1) + spare
  # The ways to share some spare lamps among so many gaps.
  shares(lamps, gaps): binomial(lamps + gaps - 1, gaps - 1) if is_integer(lamps) and lamps >= 0 else 0
  # Those that a flip leaves unchanged, if it keeps `still` gaps in place and swaps the others in pairs.
  mirrored(still): sum(shares(j, still) * shares((spare - j) / 2, (lit - still) / 2) for j in 0..spare)
  turns: >-
    [['No turn' if d == 1 else 'A turn that moves the gaps in cycles of ' + text(d), totient(d), shares(spare / d, lit / d)]
    for d in divisors(gcd(lit, spare))]
  mirrors: >-
    [['A flip about a gap and the opposite lit lamp', lit, mirrored(1)]] if lit % 2 == 1 else
    [['A flip about two gaps', lit / 2, mirrored(2)], ['A flip about two lit lamps', lit / 2, shares(spare / 2, lit / 2)]]
  rows: turns + mirrors if flips else turns
  motions: 2 * lit if flips else lit
  weight(some): sum(row[1] * row[2] for row in some)
  total: weight(rows)
  all_ways: shares(spare, lit)
  # Every way to light so many more lamps after those in `places`, keeping them apart.
  extended(places, more): >-
    [places] if more == 0 else
    flatten([extended(places + [p], more - 1) for p in places[-1] + gap + 1..n - more * (gap + 1)])
  group: ring_symmetries(n) if flips else ring_rotations(n)

require:
  - n <= 32 and 45 <= all_ways <= 800
  - flips or gcd(lit, spare) > 1

ask: |
  A wheel has {{ n }} identical lamps, evenly spaced around its rim. Exactly {{ lit }} of them are lit,
  {% if gap == 1 %}
  and no two lit lamps are next to each other.
  {% else %}
  and there are at least {{ gap | words }} dark lamps between any two lit ones, either way around.
  {% endif %}
  Two patterns are the same if one is a {% if flips %}rotation or a reflection{% else %}rotation{% endif %} of the
  other. How many different patterns are possible?
answer: total / motions
check: len(set(canonical([p in places for p in 0..n - 1], group) for places in extended([0], lit - 1)))
space: 6cm
hint: Describe a pattern by the sizes of the gaps between its lit lamps.
insight: A pattern is a ring of gaps, so the symmetry that matters is that of the gaps and not of the lamps.
solution: |
  The lit lamps leave {{ lit }} gaps. Put {{ gap | count(of="dark lamp") }} in each, and {{ spare }} dark lamps are
  still to be shared among them. So a pattern is a ring of {{ lit }} nonnegative integers with sum {{ spare }}.
  On a ring that is held still, there are $\binom{ {{ spare + lit - 1 }} }{ {{ lit - 1 }} } = {{ all_ways }}$ of these.

  That ring has {{ motions }} motions. By Burnside's lemma, the number of different patterns is the average
  number of sharings that a motion leaves unchanged. Gaps in one cycle of the motion must get equal shares.
  A turn leaves none unchanged unless the length of its cycles divides {{ spare }}. Only such turns are listed.

  {{ rows | table(head=["Motion", "How many", "Unchanged by each"]) }}

  The total is
  ${% for row in rows %}{{ row[1] }} \cdot {{ row[2] }}{% if not loop.last %} + {% endif %}{% endfor %} = {{ total }}$,
  so there are ${{ total }} \div {{ motions }} = {{ answer }}$ different patterns.
mistakes:
  - answer: floor(all_ways / motions)
    feedback: Dividing by {{ motions }} undercounts the symmetric patterns, which have fewer different positions.
  - answer: weight(turns) / lit if flips else weight(turns + mirrors) / (2 * lit)
    feedback: Look again at whether mirror images count as the same.
  - answer: all_ways
    feedback: That starts from one of the lit lamps. Most patterns can be read from several.
  - answer: all_ways * n / lit
    feedback: That counts the patterns on a wheel that is held still.
