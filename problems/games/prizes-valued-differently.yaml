format: 1
id: prizes-valued-differently
title: Tokens worth more to one player
topics: [games, optimization, three-digit]
level: 3.5
minutes: 7

params:
  count: 5..8
  rule: [square, double, falling]
  slope: 2..9
  extra: [1, 2, 4]

let:
  tokens: 1..count
  top: slope * count + extra
  rate: 2 * slope
  to_her(k): k ^ 2 if rule == 'square' else rate * k if rule == 'double' else k * (k + 1)
  to_him(k): top - slope * k if rule != 'double' else extra * (count - k) ^ 2
  rows: "[[k, to_her(k), to_him(k), to_her(k) + to_him(k)] for k in tokens]"
  ranked(scores): "[pair[1] for pair in reversed(sorted(zip(scores, tokens)))]"
  order: ranked([row[3] for row in rows])
  every_other(picks, start): "[picks[i] for i in 0..count - 1 if i % 2 == start]"
  lead(picks): sum(to_her(k) for k in every_other(picks, 0)) - sum(to_him(k) for k in every_other(picks, 1))
  selfish: sum(to_her(k) for k in slice(tokens, count // 2)) - sum(to_him(k) for k in slice(tokens, 0, count // 2))
  hers: every_other(order, 0)
  his: every_other(order, 1)
  her_scores: "[to_her(k) for k in hers]"
  his_scores: "[to_him(k) for k in his]"

require:
  - order != reversed(tokens) and lead(order) >= 8 and lead(order) != selfish

models:
  table:
    state: [left, hers]
    moves:
      take:
        for: {k: left}
        set: {left: "remove(left, index(left, k))", hers: not hers}
        cost: to_her(k) if hers else to_him(k)

ask: |
  Noor and Felix take turns picking one of {{ count | words }} tokens, numbered 1 to {{ count }}, until
  all are gone. Noor picks first. Token $k$ scores
  {% if rule == "square" %}$k^2${% elif rule == "double" %}${{ rate }}k${% else %}$k(k + 1)${% endif %}
  points if Noor picks it, and
  {% if rule == "double" %}${{ tidy(expr="extra * (count - k)^2") }}${% else %}${{ top }} - {{ slope }}k${% endif %}
  points if Felix does. Each plays to make their own total minus the other's as large as possible.
  By how many points does Noor win?
answer: lead(order)
check: margin(table(tokens, true))
plausible: 0 < given < sum(row[1] for row in rows)
space: 5cm
hint: A pick also takes points away from the other player. What is it worth in all?
insight: Picking a token changes the lead by the sum of its two values, so both players go by that sum.
solution: |
  Suppose that Felix were given every token at the start, and that his picks only protected them. Then
  each token that Noor picks raises her lead by her points for it plus his. Call that the token's sum.
  Noor wants the large sums and Felix wants to deny them to her, so each does best to pick the largest
  sum that is left.

  {{ rows | table(head=["Token", "To Noor", "To Felix", "Sum"], across=true) }}

  The tokens can go in the order {{ order | join(sep=", ") }}. Noor gets {{ hers | list }}, and Felix gets
  {{ his | list }}. Her lead is
  $$({{ her_scores | join(sep=" + ") }}) - ({{ his_scores | join(sep=" + ") }}) = {{ answer }}.$$
mistakes:
  - answer: selfish
    feedback: That has each player pick what scores most for them. A pick also denies points to the other.
  - answer: lead(reversed(tokens))
    feedback: That has both players go by Noor's points alone. Felix's points for a token matter as much.
  - answer: sum(her_scores)
    feedback: That is Noor's total. Take Felix's total from it.
  - answer: sum(to_her(k) + to_him(k) for k in hers) - sum(to_her(k) + to_him(k) for k in his)
    feedback: The sums decide the order of the picks, but each player scores only their own points.
