format: 1
id: token-game
title: The token game
source: After AMC 10A 2004, Problem 8
topics: [games, processes, invariants]
level: 2.9
minutes: 12

params:
  players: 3..4
  start:
    pick: players
    from: 8..30

models:
  table:
    state: [held]
    end: min(held) == 0
    always: min(held) >= 0
    moves:
      pay:
        for:
          leader: 0..players - 1
        when: held[leader] == max(held)
        set:
          held: "[held[i] - players if i == leader else held[i] + 1 for i in 0..players - 1]"

let:
  game: table(start)
  letters: slice(['A', 'B', 'C', 'D', 'E', 'F', 'G', 'H'], 0, players)
  heads: "['After round'] + letters"
  others: players - 1
  moment: 5 * (steps(game) // 7) if steps(game) >= 7 else steps(game) // 2

  # The solution's own route, which never asks the model.
  paid(held): "[n - players if n == max(held) else n + 1 for n in held]"
  close(held): max(held) - min(held) <= players and len(set(held)) == players
  until_close(held): "[held] if close(held) or min(held) == 0 else [held] + until_close(paid(held))"
  until_end(held): "[held] if min(held) == 0 else [held] + until_end(paid(held))"
  play_on(held, n): "[held] if n == 0 else [held] + play_on(paid(held), n - 1)"
  opening: until_close(start)
  settled: len(opening) - 1
  even: opening[-1]
  rotates: min(even) > 0
  cycles: max(min(even) - 1, 0)
  jump: settled + players * cycles
  ending: until_end([n - cycles for n in even])
  moment_cycles: max(moment - settled, 0) // players
  moment_jump: settled + players * moment_cycles
  moment_rows: >-
    [opening[moment]] if moment < settled else
    play_on([n - moment_cycles for n in even], moment - moment_jump)

require:
  - len(start) == players

statement: |
  {{ players | words | capitalize }} players, {{ letters | list }}, start with {{ start | list }}
  tokens, in that order. In every round, the player with the most tokens gives one token to each
  of the others and also puts one on a discard pile. The game is over as soon as a player has no
  tokens left.

figure:
  alt: Stacks of {{ start | list }} tokens, for {{ letters | list }}.
  draw:
    - stacks: start
      labels: letters
      sides: start

insight: |
  Once the piles are close, the players lead in turn, and every {{ players }} rounds leave each of
  them with exactly one token fewer.

solution: |
  In a round the leader loses {{ players }} tokens and everyone else gains one. Call the piles
  *close* when they are all different and at most {{ players }} apart. Then paying drops the leader
  below everyone else, the others keep their order, and the piles are close again. So from then on
  the players lead in turn. In a cycle of {{ players }} rounds each one pays {{ players }} and
  receives {{ others }}, so each loses one token. Each new smallest pile is the leader's, and it is no
  larger than the smallest pile before, so nobody dips lower during a cycle than the smallest pile at
  its end.

  {% if not rotates %}
  Here the game is over before that can happen:
  {{ opening | table(head=heads, number=0, first=12, last=4) }}
  {% elif settled == 0 %}
  Here the piles are close from the start.
  {% else %}
  Here the piles become close after {{ settled | count(of="round") }}:
  {{ opening | table(head=heads, number=0, first=12, last=4) }}
  {% endif %}

parts:
  rounds:
    ask: How many rounds does the game last?
    hint: Play a few rounds, and compare the piles each time that the same player leads.
    answer: steps(game)
    check: jump + len(ending) - 1
    unit: rounds
    space: 2cm
    solution: |
      {% if rotates and cycles == 0 %}
      The smallest of the close piles has just one token, so play on one round at a time:
      {{ ending | table(head=heads, number=jump) }}
      {% elif rotates %}
      The smallest of the close piles has {{ even | sort | first | count(of="token") }}, so the game
      outlasts {{ cycles | count(of="full cycle") }}. That brings it to round
      ${% if settled > 0 %}{{ settled }} + {% endif %}{{ cycles }} \cdot {{ players }} = {{ jump }}$.
      The next cycle may be cut short, so play it one round at a time:
      {{ ending | table(head=heads, number=jump) }}
      {% else %}
      The table ends with an empty pile after {{ rounds | count(of="round") }}.
      {% endif %}
    mistakes:
      - answer: jump + players
        feedback: |
          That lets the last cycle run to its end. A leader runs out before then, so play the last
          rounds one at a time.
      - answer: players * min(start)
        feedback: |
          That counts whole cycles from the first round to the last. The piles must come close
          before the cycles start, and the last cycle can be cut short.
      - answer: sum(start)
        feedback: That is how long it would take to discard every token. One empty pile is enough.

  loser:
    ask: Which player runs out of tokens?
    answer: letters[index(final(game).held, 0)]
    check: letters[index(ending[-1], 0)]
    aliases:
      A: player A
      B: player B
      C: player C
      D: player D
    solution: |
      {% if rotates %}
      {% if jump > 0 %}After round {{ jump }}{% else %}At the start{% endif %} the piles are
      {{ ending | first }}. The players go on leading in turn, and the first to lead with exactly
      {{ players }} tokens is {{ loser }}, who pays them all.
      {% else %}
      The empty pile in the table is {{ loser }}'s.
      {% endif %}

  holdings:
    ask: How many tokens do {{ letters | list }} have after round {{ moment }}, in that order?
    answer: after(game, moment).held
    check: moment_rows[-1]
    space: 1cm
    solution: |
      {% if moment <= settled %}
      This comes before the cycles start, so it is found by playing the opening rounds.
      {% else %}
      {% if moment_cycles > 0 %}
      By round {{ moment_jump }}, the close piles {{ even }} have been through
      {{ moment_cycles | count(of="full cycle") }}, so each has
      {{ moment_cycles | count(of="token") }} fewer.
      {% endif %}
      {% if moment > moment_jump %}
      Play on from {% if moment_jump > 0 %}round {{ moment_jump }}{% else %}the start{% endif %}:
      {{ moment_rows | table(head=heads, number=moment_jump) }}
      {% endif %}
      {% endif %}
