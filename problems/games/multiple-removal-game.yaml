format: 1
id: multiple-removal-game
title: Two piles of counters
topics: [games, strategy, three-digit, coded]
level: 4.7
minutes: 20

params:
  fixed: 20..89

models:
  piles:
    state: [x, y]
    end: x == 0
    moves:
      take:
        for:
          k: 1..y // x
        set:
          x: min(x, y - k * x)
          y: max(x, y - k * x)

let:
  high: floor(fixed * (1 + sqrt(5)) / 2)
  low: ceil(fixed * (sqrt(5) - 1) / 2)
  run: sum(low..high)
  how_many: high - low + 1
  total: run - fixed
  # The first player wins whenever one pile is at least twice the other, so this range is ample.
  losers: "[n for n in 1..3 * fixed if not wins(piles(min(n, fixed), max(n, fixed)))]"

ask: |
  Ada and Ben play with two piles of counters. They take turns, and Ada goes first. In a turn, a
  player chooses a pile and removes from it a positive multiple of the number of counters in the
  other pile. Whoever empties a pile wins. At the start, one pile has {{ fixed }} counters and the
  other has $n$. Let $S$ be the sum of all positive integers $n$ for which Ben can force a win. Find
  the remainder when $S$ is divided by 1000.
type: integer
answer: total % 1000
check: sum(losers) % 1000
plausible: is_integer(given) and 0 <= given < 1000
space: 5cm
hint: Only the ratio of the piles matters. Try small cases, and look for where the winner changes.
insight: The player to move loses when the piles differ and their ratio is below the golden ratio.
solution: |
  Let $\varphi = \frac{1 + \sqrt{5}}{2} \approx 1.618$, so that $\varphi - 1 = 1/\varphi$. Call
  piles $x \le y$ *close* if $x < y < \varphi x$. We show that the player to move loses exactly when
  the piles are close.

  - From close piles, the only move leaves $y - x$ and $x$. This empties no pile, and
    $y - x < x/\varphi$, so the new piles are not close.
  - From piles that are not close, the player wins at once if $x$ divides $y$. Otherwise
    $y > \varphi x$. Let $r$ be the remainder of $y$ on division by $x$. If $x < \varphi r$, leave
    the close piles $r$ and $x$. If not, then $r < x/\varphi$, as $\varphi$ is irrational. So
    $x + r < \varphi x < y$, and the player can leave the close piles $x$ and $x + r$.

  A player who leaves close piles can therefore go on doing so until the chance comes to win. So Ben
  wins when ${{ fixed }}/\varphi < n < {{ fixed }}\varphi$ and $n \ne {{ fixed }}$. Now
  ${{ fixed }}\varphi$ lies between {{ high }} and {{ high + 1 }}, and ${{ fixed }}/\varphi$ is
  exactly {{ fixed }} less. So $n$ runs from {{ low }} to {{ high }}, leaving out {{ fixed }}, and
  $$S = \frac{ {{ how_many }}({{ low }} + {{ high }}) }{2} - {{ fixed }} = {{ total }}.$$
  The remainder is {{ answer }}.
mistakes:
  - answer: run % 1000
    feedback: That includes $n = {{ fixed }}$. With equal piles, Ada empties one at once.
  - answer: sum(fixed + 1..high) % 1000
    feedback: The pile of $n$ counters may also be the smaller one.
  - answer: (sum(fixed // 2 + 1..2 * fixed - 1) - fixed) % 1000
    feedback: |
      Those are the piles from which Ada has just one move and does not win at once. Some of those
      forced moves still lead to a win for her.
