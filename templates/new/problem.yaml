format: 1
id: my-problem
title: Sharing marbles

# Each student gets their own draw of these.
params:
  who: names
  friends: 3..9
  each: 4..12

let:
  marbles: friends * each

# Text is Markdown with $LaTeX$ maths. {{ name }} prints a param or a let.
ask: |
  {{ who }} shares {{ marbles }} marbles equally among {{ friends }} of {{ who.their }} friends.
  How many marbles does each friend get?
answer: marbles / friends

# A second route to the key. If the two ever differ, nothing is built.
check: each

solution: |
  Equal shares call for division: ${{ marbles }} \div {{ friends }} = {{ answer }}$.

mistakes:
  - answer: marbles - friends
    feedback: That takes away one marble for each friend. Sharing is dividing.
