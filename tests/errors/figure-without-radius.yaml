id: figure-without-radius
figure:
  alt: A circle.
  draw:
    - circle: [0, 0]
answer: 1
