format: 1
id: elimination-games
title: The table tennis contest
topics: [games, tournaments, short]
level: 1.8
minutes: 3

params:
  players: 9..32
  lives: 2..4
  slips: 1..lives - 1

models:
  # One way that the contest can go. The list holds the losses of those still in, champion first.
  contest:
    state: [lost]
    end: len(lost) == 1
    moves:
      game:
        set:
          lost: >-
            replace(lost, 0, lost[0] + 1) if lost[0] < slips else
            remove(lost, 1) if lost[1] == lives - 1 else replace(lost, 1, lost[1] + 1)

let:
  others: players - 1
  their_losses: others * lives

ask: |
  In a table tennis contest with {{ players }} players, each game has one winner and one loser. A
  player who has lost {{ lives | words }} games is out. When only the champion is left, she has lost
  exactly {{ slips | words }} {{ slips | pluralize(singular="game", plural="games") }}. How many
  games were played in all?
answer: their_losses + slips
check: steps(contest(repeat(0, players)))
plausible: is_integer(given) and given >= others
unit: games
space: 2cm
hint: You do not need to know who played whom. What does every game produce exactly one of?
insight: Every game has exactly one loser, so counting losses counts games.
solution: |
  Each game gives exactly one loss, so there are as many games as losses. The {{ others }} players
  who went out lost {{ lives }} games each, which makes
  ${{ others }} \times {{ lives }} = {{ their_losses }}$ losses. The champion lost {{ slips }} more.
  So ${{ their_losses }} + {{ slips }} = {{ answer }}$ games were played.
mistakes:
  - answer: their_losses
    feedback: That leaves out the champion, who also lost {{ slips | count(of="game") }}.
  - answer: players * lives
    feedback: The champion did not go out, and so lost fewer than {{ lives }} games.
  - answer: players * lives + slips
    feedback: That counts the champion twice. Only {{ others }} players went out.
  - answer: others
    feedback: That would be right if one loss put a player out. Here it takes {{ lives }}.
