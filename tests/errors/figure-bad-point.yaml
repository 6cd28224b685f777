id: figure-bad-point
figure:
  alt: A triangle.
  draw:
    - polygon: [[0, 0], [4], [0, 3]]
answer: 1
