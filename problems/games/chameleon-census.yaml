format: 1
id: chameleon-census
title: Chameleons
topics: [games, invariants, counting, three-digit]
level: 4.5
minutes: 18

params:
  red: 6..10
  green: red + 1..red + 4
  blue: green + 1..green + 5

models:
  island:
    state: [r, g, b]
    moves:
      to_red:
        when: g > 0 and b > 0
        set:
          r: r + 2
          g: g - 1
          b: b - 1
      to_green:
        when: r > 0 and b > 0
        set:
          r: r - 1
          g: g + 2
          b: b - 1
      to_blue:
        when: r > 0 and g > 0
        set:
          r: r - 1
          g: g - 1
          b: b + 2

let:
  total: red + green + blue
  kinds: sorted([(red + i) % 3, (green + i) % 3, (blue + i) % 3] for i in 0..2)
  threes(kind): (total - sum(kind)) / 3
  counts: "[binomial(threes(kind) + 2, 2) for kind in kinds]"
  rows: "[kinds[i] + [threes(kinds[i]), counts[i]] for i in 0..2]"
  heads: "['Red remainder', 'Green remainder', 'Blue remainder', 'Groups of three', 'Triples']"
  base: ceil(total / 3) - 1

ask: |
  An island has {{ red }} red, {{ green }} green and {{ blue }} blue chameleons. Whenever two
  chameleons of different colors meet, both change to the third color. No other changes happen. Let
  $(r, g, b)$ be the numbers of red, green and blue chameleons at some moment. How many different
  ordered triples $(r, g, b)$ are possible, including the starting one?
type: integer
answer: sum(counts)
check: len(reachable(island(red, green, blue)))
plausible: is_integer(given) and given > 0
space: 5cm
hint: What does a meeting do to the three numbers modulo 3?
insight: The differences modulo 3 never change, and nothing else but the total limits the triples.
solution: |
  A meeting changes each number by $-1$ or $+2$, so it lowers all three by 1 modulo 3. The total,
  {{ total }}, and the differences modulo 3 never change. Call a triple of nonnegative integers
  *allowed* if it agrees with the start in these, and *mixed* if at least two colors are present.

  **Every allowed triple can be reached.** A meeting that leaves a mixed triple can be undone by one
  meeting of each of the other two kinds, in a suitable order. From a mixed triple whose smallest
  number is below {{ base }}, let the two most common colors meet. The triple stays mixed. If
  the smallest number was $s$, then $r^2 + g^2 + b^2$ falls by $2({{ total }} - 3s) - 6$, which is
  positive. This cannot go on forever, so repeating it makes all three numbers at least {{ base }}.
  {% if total % 3 == 1 %}
  Their excesses over {{ base }} are then $(1, 0, 0)$ in some order, and only one order is allowed.
  {% elif total % 3 == 2 %}
  Their excesses over {{ base }} are then $(2, 0, 0)$ or $(0, 1, 1)$ in some order. Only one order
  of each is allowed, and one meeting links the two.
  {% elif (red - green) % 3 == 0 %}
  Their excesses over {{ base }} are then $(1, 1, 1)$, or $(3, 0, 0)$ in some order, which is one
  meeting away from $(1, 1, 1)$.
  {% else %}
  Their excesses over {{ base }} are then $(0, 1, 2)$ in some order. The three allowed orders are
  rotations of each other, and single meetings link them.
  {% endif %}
  So any two mixed allowed triples are linked, in both directions. An allowed triple of one color
  comes from the mixed triple with one chameleon of each other color.

  **Counting them.** There are three allowed patterns of remainders modulo 3. For each one, the rest
  of the chameleons form $k$ groups of three, which can be shared among the colors in
  $\binom{k + 2}{2}$ ways.
  {{ rows | table(head=heads) }}

  The number of triples is ${{ counts | join(sep=" + ") }} = {{ answer }}$.
mistakes:
  - answer: binomial(total + 2, 2)
    feedback: That counts every triple with the right total. Look at the differences modulo 3.
  - answer: counts[index(kinds, [red % 3, green % 3, blue % 3])]
    feedback: The remainders modulo 3 do change. It is only their differences that stay the same.
  - answer: >-
      sum(binomial(threes(kind) + 2 - count(kind, 0), 2) for kind in kinds)
    feedback: That counts only the triples with all three colors present. A color can disappear.
