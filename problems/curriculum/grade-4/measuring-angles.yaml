id: measuring-angles
title: Measuring angles with a protractor
title.es: Medir ángulos con un transportador
skills: [measuring-angles]
drill: 6

instruction: Read the protractor to find the measure of each angle. The marks are $5^\circ$ apart.
instruction.es: Lee el transportador para hallar la medida de cada ángulo. Las marcas van de $5^\circ$ en $5^\circ$.
let: {size: high - low}
figure:
  alt: A protractor with rays at {{ low }} and {{ high }} on the scale that starts at the right.
  alt.es: Un transportador con lados en {{ low }} y {{ high }} de la escala que empieza a la derecha.
  width: 7.4cm
  draw: [{protractor: [low, high]}]
answer: size
unit: °
check: round(degrees(acos(dot(polar(1, low), polar(1, high)))))
hint: Use the same scale for both rays. Is the angle smaller or larger than a right angle?
hint.es: Usa la misma escala para los dos lados. ¿El ángulo es menor o mayor que uno recto?
solution: |
  Use the scale on which one ray is at 0. The other ray crosses that scale at {{ size }}, so the angle is ${{ size }}^\circ$.
solution.es: |
  Usa la escala en la que un lado está en 0. El otro lado cruza esa escala en {{ size }}, así que el ángulo mide
  ${{ size }}^\circ$.

tiers:
  easy:
    params: {a: "range(10, 170, 10)", side: 0..1}
    let: {low: 0 if side == 0 else 180 - a, high: low + a}
    mistakes:
      - answer: 180 - size
        feedback: That is the other scale. Use the one that has 0 on a ray.
        feedback.es: Esa es la otra escala. Usa la que tiene el 0 sobre un lado.
      - when: abs(given - size) == 10
        feedback: Follow the ray all the way out to the scale.
        feedback.es: Sigue el lado hasta llegar a la escala.
  medium:
    params: {a: "range(15, 165, 10)", side: 0..1}
    let: {low: 0 if side == 0 else 180 - a, high: low + a}
    mistakes:
      - answer: 180 - size
        feedback: That is the other scale. Use the one that has 0 on a ray.
        feedback.es: Esa es la otra escala. Usa la que tiene el 0 sobre un lado.
      - when: abs(given - size) in [5, 10]
        feedback: The ray is halfway between two tens. Count up from the smaller one.
        feedback.es: El lado está a la mitad entre dos decenas. Cuenta desde la menor.
  hard:
    params: {low: "range(10, 80, 10)", high: "range(low + 25, 170, 5)"}
    solution: |
      Neither ray is at 0. On one scale, the rays are at {{ low }} and {{ high }}. Subtract:
      ${{ high }} - {{ low }} = {{ size }}$, so the angle is ${{ size }}^\circ$.
    solution.es: |
      Ningún lado está en 0. En una misma escala, los lados están en {{ low }} y {{ high }}. Resta:
      ${{ high }} - {{ low }} = {{ size }}$, así que el ángulo mide ${{ size }}^\circ$.
    mistakes:
      - when: given in [high, 180 - low]
        feedback: Neither ray is at 0. Subtract the two readings.
        feedback.es: Ningún lado está en 0. Resta las dos lecturas.
      - answer: abs(180 - high - low)
        feedback: Read both rays on the same scale.
        feedback.es: Lee los dos lados en la misma escala.
