id: circular-let
let:
  a: b + 1
  b: a + 1
answer: a
