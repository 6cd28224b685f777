format: 1
id: card-solitaire
title: Solitaire with penalties
source: After USAMO 2000, Problem 3
topics: [games, optimization]
level: 4.3
minutes: 30

params:
  red: 2..12
  white: 2..12
  blue: 2..12
  blue_rate: 1..3
  white_rate: 1..3
  red_rate: 1..3

models:
  hand:
    state: [r, w, b]
    moves:
      red:
        when: r > 0
        set:
          r: r - 1
        cost: red_rate * b
      white:
        when: w > 0
        set:
          w: w - 1
        cost: white_rate * r
      blue:
        when: b > 0
        set:
          b: b - 1
        cost: blue_rate * w

let:
  deal: hand(red, white, blue)
  # The three orders that keep each color in one block, and what each costs.
  blocks: "[['blue', 'red', 'white'], ['white', 'blue', 'red'], ['red', 'white', 'blue']]"
  costs: "[blue_rate * blue * white, white_rate * white * red, red_rate * red * blue]"
  cheapest: "[i for i in 0..2 if costs[i] == min(costs)]"
  cheapest_blocks: "[blocks[i] for i in cheapest]"
  # When two of them tie, the color that one starts with and the other ends with.
  cut: 2 if 0 not in cheapest else 0 if 2 not in cheapest else 1
  cut_color: "['white', 'blue', 'red'][cut]"
  cut_cards: "[white, blue, red][cut]"
  by_blue(b, w): blue_rate * b * w
  by_white(w, r): white_rate * w * r
  by_red(r, b): red_rate * r * b
  colors_held: len(n for n in [red, white, blue] if n > 0)

cases:
  single: len(cheapest) == 1
  tie: len(cheapest) == 2
  three-way-tie: len(cheapest) == 3

statement: |
  You hold red, white and blue cards, and play all of them, one at a time. Every card that you
  play costs penalty points:

  - a blue card costs {{ blue_rate }} for each white card still in your hand;
  - a white card costs {{ white_rate }} for each red card still in your hand;
  - a red card costs {{ red_rate }} for each blue card still in your hand.

  Cards of the same color are identical.

insight: |
  Among any three cards of different colors, at least one pair is played in an order that costs.

solution: |
  Say that there are $R$ red, $W$ white and $B$ blue cards, at least one of each. (With a color
  missing, one of the orders below is free.) The penalty comes from pairs of cards: blue before
  white, white before red, and red before blue. Playing the colors in blocks pays for every pair of
  one kind and for nothing else:

  | Block order | Pairs that cost | Penalty |
  |---|---|:-:|
  | blue, red, white | blue before white | ${{ tidy(expr="blue_rate * B * W") }}$ |
  | white, blue, red | white before red | ${{ tidy(expr="white_rate * W * R") }}$ |
  | red, white, blue | red before blue | ${{ tidy(expr="red_rate * R * B") }}$ |

  **No order does better.** Take any order, and let $x$, $y$ and $z$ be the fractions of the
  blue and white, the white and red, and the red and blue pairs that cost. Pick one card of each
  color. To escape all three penalties, the white would have to come before the blue, the blue
  before the red, and the red before the white, which is impossible. So every such trio has a pair
  that costs, and averaging over all trios gives $x + y + z \ge 1$. The penalty is
  $$x \cdot {{ tidy(expr="blue_rate * B * W") }} + y \cdot {{ tidy(expr="white_rate * W * R") }}
  + z \cdot {{ tidy(expr="red_rate * R * B") }},$$
  a weighted sum of the table's penalties whose weights add up to at least 1. So it is at least the
  smallest of them.

  **Every way to reach it.** Equality needs exactly one costly pair in each trio, so each trio must
  come in one of the table's three orders. Join the ends of the whole order into a circle. Then
  every trio reads blue, red, white going round: from any blue card, every red comes before every
  white, and likewise from a card of any color. So the circle is just three blocks, and the order is
  that circle cut at one of its $R + W + B$ gaps. A cut between blocks gives a block order. A cut
  inside a block costs a weighted average of the block orders on either side of it, so it is
  cheapest exactly when both of those are.

parts:
  penalty:
    setting: &counts |
      You start with {{ red | count(of="red card") }}, {{ white | count(of="white card") }} and
      {{ blue | count(of="blue card") }}.
    ask: What is the smallest total penalty that you can pay?
    hint: Try playing all the cards of one color, then all of another.
    answer: min_cost(deal)
    check: min(costs)
    space: 1cm
    solution: |
      The three block orders cost
      ${{ tidy(expr="blue_rate * blue * white") }} = {{ costs[0] }}$,
      ${{ tidy(expr="white_rate * white * red") }} = {{ costs[1] }}$ and
      ${{ tidy(expr="red_rate * red * blue") }} = {{ costs[2] }}$, and no order beats the smallest.
    mistakes:
      - answer: costs[0]
        feedback: That is the cost of playing blue, red, white in blocks. Another order is cheaper.
      - answer: costs[1]
        feedback: That is the cost of playing white, blue, red in blocks. Another order is cheaper.
      - answer: costs[2]
        feedback: That is the cost of playing red, white, blue in blocks. Another order is cheaper.

  ways:
    setting: *counts
    ask: How many different orders of play give the smallest total penalty?
    answer: count_best(deal)
    # It is 1 so often that no options would be fair.
    choices: false
    check: >-
      1 if len(cheapest) == 1 or colors_held < 2 else
      cut_cards + 1 if len(cheapest) == 2 else red + white + blue
    space: 1cm
    solution: |
      {% if colors_held < 2 %}
      With cards of only one color, there is only one order.
      {% elif cheapest | length == 1 %}
      Only the block order {{ cheapest_blocks[0] }} costs {{ penalty }}. Every other cut of the
      circle pays some of a dearer penalty, so there is just one cheapest order.
      {% elif cheapest | length == 2 %}
      Two block orders tie at {{ penalty }}: ({{ cheapest_blocks[0] }}) and
      ({{ cheapest_blocks[1] }}). The cuts from one to the other run through the {{ cut_color }}
      block. So any number of the {{ cut_color }} cards, from 0 to {{ cut_cards }}, may be played
      first and the rest last, which makes ${{ cut_cards }} + 1 = {{ ways }}$ orders.
      {% else %}
      All three block orders cost {{ penalty }}, so every cut of the circle is cheapest. It has
      ${{ red }} + {{ white }} + {{ blue }} = {{ ways }}$ gaps.
      {% endif %}
    mistakes:
      - answer: len(cheapest)
        feedback: That counts only the orders in blocks. In a tie, one color can also be split.

  order:
    setting: *counts
    ask: |
      Give one order for all your cards that has the smallest total penalty. You may write, say,
      "2 red, 1 blue" for "red, red, blue".
    answer: best_path(deal)
    accept: path_cost(deal, given) == min_cost(deal)
    solution: |
      A cheapest block order will do, such as {{ cheapest_blocks | last }}.
    mistakes:
      - when: path_cost(deal, given) > min_cost(deal)
        let:
          paid: path_cost(deal, given)
        feedback: This order costs {{ paid }}, and {{ penalty }} is possible.

  general:
    setting: &letters Suppose that you start with $R$ red, $W$ white and $B$ blue cards, at least one of each.
    ask: Find the smallest total penalty, as a formula in $R$, $W$ and $B$.
    variables:
      R: 1..6
      W: 1..6
      B: 1..6
    answer: min(blue_rate * B * W, white_rate * W * R, red_rate * R * B)
    check: min_cost(hand(R, W, B))
    space: 1cm
    solution: |
      Each block order can be played, and no order beats the cheapest of the three.

  ties:
    setting: *letters
    ask: |
      In how many different orders can you play the cards for the smallest total penalty? Answer for
      all $R$, $W$ and $B$. An answer by cases may be written like "$R + 2$ if $R < W = B$; $B$ if
      $W < R$ and $W < B$; $5$ otherwise".
    # Multiples of the rates, so that every kind of tie is among the points.
    variables:
      R: unique(range(blue_rate, 4 * blue_rate, blue_rate) + (1..3))
      W: unique(range(red_rate, 4 * red_rate, red_rate) + (1..3))
      B: unique(range(white_rate, 4 * white_rate, white_rate) + (1..3))
    answer: >-
      by_cases([
        [R + W + B, by_blue(B, W) == by_white(W, R), by_white(W, R) == by_red(R, B)],
        [W + 1, by_blue(B, W) == by_white(W, R), by_white(W, R) < by_red(R, B)],
        [R + 1, by_white(W, R) == by_red(R, B), by_red(R, B) < by_blue(B, W)],
        [B + 1, by_red(R, B) == by_blue(B, W), by_blue(B, W) < by_white(W, R)],
        [1]])
    check: count_best(hand(R, W, B))
    space: 3cm
    solution: |
      If one block order is cheaper than both others, it is the only cheapest order. If the first two
      in the table tie below the third, the cut may lie anywhere in the white block, at either end
      too: $W + 1$ orders. In the same way, the other two ties give $R + 1$ and $B + 1$ orders. If
      all three tie, each of the $R + W + B$ cuts is cheapest.
