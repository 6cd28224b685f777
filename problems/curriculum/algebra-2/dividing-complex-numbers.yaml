id: dividing-complex-numbers
title: Dividing complex numbers
title.es: División de números complejos
skills: [dividing-complex-numbers]

instruction: Divide. Write each answer in the form $a + bi$.
instruction.es: Divide. Escribe cada respuesta en la forma $a + bi$.
params: {p: [-5..-1, 1..6], q: [-5..-1, 1..5]}
let: {w: c + d * i, bar: conj(w), size: c^2 + d^2, z: (p + q * i) * w}
require: re(z) != 0
ask: $\dfrac{ {{ z }} }{ {{ w }} }$
answer: z * bar / size
check: z / w
hint: Multiply the numerator and the denominator by the conjugate of the denominator.
hint.es: Multiplica el numerador y el denominador por el conjugado del denominador.
solution: |
  Multiply above and below by ${{ bar }}$. The numerator becomes ${{ calc(expr="z*bar") }}$ and the denominator ${{ size }}$,
  so the quotient is ${{ answer }}$.
solution.es: |
  Multiplica arriba y abajo por ${{ bar }}$. El numerador queda ${{ calc(expr="z*bar") }}$ y el denominador ${{ size }}$, así
  que el cociente es ${{ answer }}$.
mistakes:
  - answer: z * w / size
    feedback: Multiply the numerator by the conjugate too, which is ${{ bar }}$.
    feedback.es: Multiplica también el numerador por el conjugado, que es ${{ bar }}$.
  - answer: z * bar
    feedback: That is the new numerator. Divide both of its parts by the new denominator.
    feedback.es: Ese es el nuevo numerador. Divide sus dos partes entre el nuevo denominador.

tiers:
  easy:
    params: {d: [-3, -2, 1, 2, 3, 4, 5]}
    let: {c: 0}
  medium:
    params: {c: 1..4, d: [-3..-1, 1..3]}
  hard:
    params: {c: [-3, -2, 1, 2, 3, 4, 5], d: [-4..-1, 1..4]}
    let: {z: p + q * i}
    require: not is_integer(re(z / w)) and not is_integer(im(z / w))
