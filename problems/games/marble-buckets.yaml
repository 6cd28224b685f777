format: 1
id: marble-buckets
title: Marbles in buckets
source: After the Indonesian National Science Olympiad 2018, Mathematics Problem 7
topics: [games, parity]
level: 4.3
minutes: 30

params:
  marbles: 6..30
  buckets: 3..4
  takes: [[1, 2], [1, 2, 3], [1, 2, 3, 4], [1, 3, 4]]

models:
  bucket:
    state: [n]
    moves:
      take:
        for:
          k: takes
        when: k <= n
        set:
          n: n - k
  # The whole game, which checks a split without relying on Grundy values.
  board:
    state: [piles]
    moves:
      take:
        for:
          i: 0..buckets - 1
          k: takes
        when: k <= piles[i]
        set:
          piles: sorted(replace(piles, i, piles[i] - k))

let:
  value(n): grundy(bucket(n))
  balanced(split): xor(value(n) for n in split) == 0
  legal(split, total): len(split) == buckets and min(split) >= 1 and sum(split) == total
  # Whether k buckets can share n marbles so that their values make the wanted sum. The
  # smallest bucket is filled first.
  can(n, k, wanted): >-
    n == 0 and wanted == 0 if k == 0 else
    n >= 1 and value(n) == wanted if k == 1 else
    any(can(n - m, k - 1, xor(wanted, value(m))) for m in 1..n // k)
  share(n, k, wanted): >-
    [] if k == 0 else [n] if k == 1 else
    [[m] + share(n - m, k - 1, xor(wanted, value(m)))
     for m in [first_share(n, k, wanted, 1)]][0]
  first_share(n, k, wanted, m): >-
    m if can(n - m, k - 1, xor(wanted, value(m))) else first_share(n, k, wanted, m + 1)
  # Budi's winning move from an unbalanced split: the bucket's size and the marbles to take.
  reply(split): >-
    [[n, k] for n in split for k in takes
     if k <= n and xor(xor(value(m) for m in split), value(n), value(n - k)) == 0][0]

  example: share(marbles, buckets, 0)
  example_values: "[value(n) for n in example]"
  winners: "[n for n in buckets..60 if can(n, buckets, 0)]"

  # A value depends only on the last max(takes) values, so a repeat of that many lasts for ever.
  periods: "[p for p in 1..12 if all(value(n + p) == value(n) for n in 0..max(takes) - 1)]"
  period: periods[0] if len(periods) > 0 else 0
  value_rows: "[[n, value(n)] for n in 0..(period + max(takes) - 1 if period > 0 else 15)]"
  longest: max(takes)
  parity_rule: period > 0 and period % 2 == 0 and all(value(n) % 2 == n % 2 for n in 1..period)
  # The totals and sums of values that k buckets of at most `period` marbles can have.
  small(k): >-
    [[0, 0]] if k == 0 else
    unique([total + m, xor(sofar, value(m))] for total, sofar in small(k - 1) for m in 1..period)
  small_totals: sorted(total for total, sofar in small(buckets) if sofar == 0)
  least(rest): slice([total for total in small_totals if total % period == rest], 0, 1)
  leasts: flatten(least(rest) for rest in 0..period - 1)
  least_rows: >-
    [[rest, least(rest)[0], share(least(rest)[0], buckets, 0)] if len(least(rest)) > 0 else
     [rest, 'none', 'none'] for rest in 0..period - 1]

  # The smallest winning split for each remainder, with the rest of the marbles in its last bucket.
  topped_up(split, n): replace(split, buckets - 1, n - sum(slice(split, 0, buckets - 1)))
  # With no short period: buckets that balance on their own, beside an equal pair.
  set_aside: first(n for n in 0..60 if can(n, buckets - 2, 0))
  paired(n): share(set_aside, buckets - 2, 0) + [(n - set_aside) / 2, (n - set_aside) / 2]
  first_paired: set_aside + 2

require:
  - can(marbles, buckets, 0)

statement: |
  Ani shares some marbles among {{ buckets | words }} buckets, with at least one in each. Then she
  and Budi take turns, and Budi starts. A turn is to remove {{ takes | list(last="or") }}
  {{ "marble" if takes == [1] else "marbles" }} from a single bucket.
  {% if 1 in takes %}
  Whoever removes the very last marble wins.
  {% else %}
  Whoever cannot move loses.
  {% endif %}

figure:
  alt: "{{ buckets | words | capitalize }} buckets, for Ani to fill."
  draw:
    - buckets: repeat(0, buckets)
      sides: repeat('?', buckets)

insight: |
  Buckets of equal value cancel in pairs: whenever Budi upsets the balance, Ani restores it.

solution: |
  Give each bucket a *value*: the smallest number, from 0 up, that is not the value of a bucket
  that one move can leave. So every move changes a bucket's value, and every smaller value can be
  reached.
  {{ value_rows | table(head=["Marbles", "Value"], across=true) }}
  {% if period > 0 %}
  Each value depends only on the {{ longest | words }} before it, so once that many have come round
  again, the values repeat for ever. Their period is {{ period }}.
  {% endif %}

  Write each bucket's value as a sum of different powers of 2, and call the buckets *balanced* if
  these powers pair off: each one appears an even number of times.

  - From balanced buckets, any move changes exactly one value, and so upsets the balance.
  - From unbalanced buckets, take the largest unpaired power and a bucket that has it. The value
    that would balance the other buckets is smaller than this bucket's, so one move reaches it.

  The game ends with every value 0, which is balanced. So if Ani's split is balanced, she can answer
  each of Budi's moves and makes the last one. If it is not, Budi does the same to her.

parts:
  split:
    ask: |
      Ani has {{ marbles }} marbles. How many can she put in each bucket to be sure of winning? Give
      one way.
    hint: What can Ani do if two buckets hold the same number of marbles?
    answer: example
    accept: legal(given, marbles) and not wins(board(sorted(given)))
    space: 2cm
    solution: |
      The buckets in the split {{ example }} have the values {{ example_values | list }}, which are
      balanced.
    mistakes:
      - when: len(given) != buckets
        feedback: There are {{ buckets | words }} buckets to fill.
      - when: min(given) < 1
        feedback: Every bucket needs at least one marble.
      - when: sum(given) != marbles
        let:
          used: sum(given)
        feedback: This uses {{ used | count(of="marble") }}, and Ani has {{ marbles }}.
      - when: not balanced(given)
        let:
          move: reply(given)
        feedback: |
          From {{ given }} Budi takes {{ move[1] }} from a bucket of {{ move[0] }}, and can then force
          a win.

  totals:
    ask: |
      Suppose Ani has $n$ marbles, where $n \ge {{ buckets }}$. Find all $n$ for which she can be sure of
      winning.
    answer: pattern(winners, buckets..60)
    check: >-
      pattern(winners if period == 0 else
        [n for n in buckets..60 if any(n >= t and (n - t) % period == 0 for t in leasts)],
        buckets..60)
    space: 2cm
    solution: |
      {% if period > 0 %}
      Adding {{ period }} marbles to a bucket keeps its value, so if Ani wins with $n$ marbles, she
      wins with $n + {{ period }}$. In the same way, every balanced split shrinks to one with at
      most {{ period }} marbles in each bucket. Listing those splits gives the smallest winning
      total for each remainder of $n$ on division by {{ period }}:
      {{ least_rows | table(head=["Remainder", "Smallest total", "Split"]) }}
      {% if parity_rule %}
      No odd total can work: a bucket's value is odd exactly when its number of marbles is, and
      balanced buckets have an even number of odd values.
      {% endif %}
      The winning totals are those in the table, plus any multiple of {{ period }}.
      {% else %}
      These values have no short period from the start, so each total up to 60 was tested for a
      balanced split. That is evidence for the pattern, and not a proof of it.
      {% endif %}

  family:
    ask: |
      {% if period > 0 %}
      Give a winning split of $n$ marbles for every $n$ with which Ani can win.
      {% else %}
      Give a winning split of $n$ marbles for every {{ "even" if set_aside is even else "odd" }} $n \ge {{ first_paired }}$.
      {% endif %}
      Write it as a list, with a number or a formula in $n$ for each bucket. You may answer by cases,
      as in "… if $n < 20$; … otherwise".
    variables:
      n: winners if period > 0 else range(first_paired, first_paired + 40, 2)
    answer: >-
      by_cases([[topped_up(share(t, buckets, 0), n), n % period == t % period] for t in leasts])
      if period > 0 else paired(n)
    accept: legal(given, n) and balanced(given)
    space: 2cm
    solution: |
      {% if period > 0 %}
      Adding {{ period }} marbles to a bucket keeps its value. So Ani splits the smallest winning total
      that leaves the same remainder as $n$ on division by {{ period }}, and adds the other marbles
      to the last bucket.
      {% else %}
      Two equal buckets cancel, since Ani can copy in one whatever Budi does in the other. She first
      fills the others so that they are balanced on their own, and halves the rest.
      {% endif %}
    mistakes:
      - when: not legal(given, n)
        feedback: |
          For $n = {{ n }}$ this gives {{ given }}, which does not share {{ n }} marbles among
          {{ buckets | words }} buckets with none empty.
      - when: not balanced(given)
        let:
          move: reply(given)
        feedback: |
          For $n = {{ n }}$ this gives {{ given }}. Budi takes {{ move[1] }} from a bucket of
          {{ move[0] }}, and can then force a win.
