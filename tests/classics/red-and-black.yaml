# Turn over a shuffled deck, winning 1 for red and losing 1 for black, and stop at will. It is worth 2.6245.
id: red-and-black
models:
  deck:
    state: [red, black, turning]
    chance: turning
    moves:
      turn: {when: not turning and red + black > 0, set: {turning: true}, cost: 0}
      stop: {when: not turning and red + black > 0, set: {red: 0, black: 0}, cost: 0}
      win: {when: turning and red > 0, set: {red: red - 1, turning: false}, weight: red / (red + black)}
      lose: {when: turning and black > 0, set: {black: black - 1, turning: false}, weight: black / (red + black), cost: -1}
answer: "[max_expected(deck(n, n, false)) for n in [1, 2, 3, 4, 26]]"
check: "[1/2, 2/3, 17/20, 1, 41984711742427 / 15997372030584]"
