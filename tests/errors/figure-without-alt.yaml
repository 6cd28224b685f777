id: figure-without-alt
figure:
  draw:
    - point: [0, 0]
answer: 1
