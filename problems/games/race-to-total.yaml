format: 1
id: race-to-total
title: The adding race
topics: [games, strategy, short]
level: 1.9
minutes: 5

params:
  most: 6..10
  target: 30..60

models:
  race:
    state: [total]
    moves:
      add:
        for:
          k: 1..most
        when: total + k <= target
        set:
          total: total + k

let:
  block: most + 1
  safe: reversed(range(target % block, target, block))

require:
  - target % block != 0
  - target % most not in [0, target % block]

ask: |
  Ada and Ben take turns adding a whole number from 1 to {{ most }} to a total that starts at 0 and
  may not exceed {{ target }}. Whoever reaches {{ target }} wins. Ada goes first. Which number must
  she add first to be sure of winning?
answer: winning_moves(race(0))[0][1]
check: target % block
plausible: is_integer(given) and 1 <= given <= most
space: 3cm
hint: Work backward. Which total would Ada like to leave for Ben just before her winning turn?
insight: Whatever Ben adds, Ada can make their two turns add up to {{ block }}.
solution: |
  Suppose that Ada leaves a total {{ block }} short of {{ target }}. Ben cannot reach {{ target }},
  and whatever he adds, Ada can add the rest of the {{ block }}. In the same way, she can be sure of
  reaching any total if she has reached the one {{ block }} below it. Counting back by {{ block }}
  gives the totals that she wants: {{ safe | join }}.

  If her first turn misses this list, Ben can land on it and use the same plan against her. So Ada
  must start by adding {{ answer }}.
mistakes:
  - answer: target % most
    feedback: |
      That counts back by {{ most }}. If Ada leaves a total only {{ most }} short of {{ target }},
      Ben wins at once.
  - answer: most
    feedback: Going as fast as possible does not help. Work backward from {{ target }}.
  - answer: block - target % block
    feedback: Count back from {{ target }}, and stop at the last total above 0.
  - answer: (target - 1) % block if target % block > 1 else most
    feedback: Ada wants to make exactly {{ target }} herself, so count back from that total.
