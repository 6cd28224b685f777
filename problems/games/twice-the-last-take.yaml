format: 1
id: twice-the-last-take
title: Up to twice as many
topics: [games, strategy, three-digit]
level: 5.5
minutes: 30

params:
  opening: [3, 4, 5, 6, 7, 8, 10, 12]
  top: range(400, 1000, 50)

let:
  fibs: "[1, 2, 3, 5, 8, 13, 21, 34, 55, 89, 144, 233, 377, 610, 987]"
  terms(n): "[] if n == 0 else [largest(n)] + terms(n - largest(n))"
  largest(n): max(f for f in fibs if f <= n)
  shift: len(f for f in fibs if f <= opening)
  least: fibs[shift]
  whole: terms(top)
  kept: "[f for f in whole if f >= least]"
  highest: sum(kept)
  shifted: "[fibs[index(fibs, f) - shift] for f in kept]"
  # The smallest winning take from a pile of n, found from the rules alone.
  need(n): first(t for t in 1..n if t == n or need(n - t) > 2 * t)

ask: |
  Ada and Ben take turns removing stones from a pile of $n$ stones. Ada goes first, and removes at
  least one stone and at most {{ opening }}, even if that is the whole pile. On each later turn, a
  player removes at least one stone and at most twice as many as the other player has just removed.
  Whoever removes the last stone wins. For how many integers $n$ with $1 \le n \le {{ top }}$ can
  Ben force a win?
type: integer
answer: sum(shifted)
check: len(n for n in 1..top if need(n) > opening)
plausible: is_integer(given) and 0 < given < top
space: 5cm
hint: For each small pile, find the fewest stones that a winning move can take. Which numbers occur?
insight: A player wins exactly when allowed to take the smallest term of the pile's Fibonacci sum.
solution: |
  Every positive integer is a sum of distinct Fibonacci numbers $1, 2, 3, 5, 8, \ldots$, no two of
  them neighbors, in exactly one way. (Such a sum is less than the Fibonacci number after its
  largest term, so each term must be the largest that fits.) Let $z(n)$ be the smallest term for
  $n$. We show that the player to move wins exactly when allowed to take $z(n)$ stones.

  - Taking $z(n)$ either empties the pile or leaves a smallest term that is at least two places
    further along the sequence, and so is more than $2z(n)$. The opponent may not take it.
  - Taking $t < z(n)$ leaves a pile whose smallest term $s$ is that of $z(n) - t$. Suppose that
    $s > 2t$. Then $t$ is less than the Fibonacci number before $s$, so the sums for $z(n) - t$ and
    $t$ join into a sum for $z(n)$ with no neighbors and at least two terms. But $z(n)$ is its own
    sum. So $s \le 2t$, and the opponent may take $s$.

  So a player who may take the smallest term can do so on every turn, and the other never empties
  the pile. Ben therefore wins exactly when $z(n) > {{ opening }}$, that is, when every term is at
  least {{ least }}.

  To count these $n$, move each term {{ shift | words }} places down the sequence, so that
  {{ least }} becomes 1. This matches them with all the positive integers. It keeps their order,
  since two sums compare by their largest differing term. Now
  ${{ top }} = {{ whole | join(sep=" + ") }}$,
  {% if highest == top %}
  so {{ top }} is itself a win for Ben.
  {% else %}
  so Ben's largest pile in the range is {{ highest }}, found by dropping every term below
  {{ least }}.
  {% endif %}
  {% if shifted | length > 1 %}
  Moving its terms down gives the count: ${{ shifted | join(sep=" + ") }} = {{ answer }}$.
  {% else %}
  Moving its one term down gives the count: {{ answer }}.
  {% endif %}
mistakes:
  - answer: len(f for f in fibs if least <= f <= top)
    feedback: |
      That counts only the piles that are Fibonacci numbers. Ada's first move is limited, so Ben
      also wins from many sums of them.
  - answer: top // (opening + 1)
    feedback: That would be right if every move had the limit {{ opening }}, but the limit changes.
  - answer: top - sum(shifted)
    feedback: That is the number of piles from which Ada wins.
  - answer: sum(shifted) + 1
    feedback: That includes the empty sum, but $n$ must be at least 1.
