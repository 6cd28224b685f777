id: three-digit-addition
title: Three-digit addition
title.es: Sumas de tres cifras
skills: [three-digit-addition]

instruction: Add.
instruction.es: Suma.
params: {a: 101..699, b: 101..899 - a}
let:
  terms: "[a, b]"
  place(k): sum(n // 10^k % 10 for n in terms)
  ones: place(0)
  tens: place(1) + ones // 10
  hundreds: place(2) + tens // 10
ask: "{{ terms | column }}"
answer: sum(terms)
check: from_digits([hundreds, tens % 10, ones % 10])
hint: Add the ones first, then the tens, then the hundreds. Ten of one place make 1 of the next.
hint.es: Suma primero las unidades, luego las decenas y luego las centenas. Diez de un lugar forman 1 del siguiente.
solution: |
  The ones add up to {{ ones }}{% if ones > 9 %}: write {{ ones % 10 }} and carry {{ ones // 10 }}{% endif %}.
  The tens then add up to {{ tens }}{% if tens > 9 %}: write {{ tens % 10 }} and carry {{ tens // 10 }}{% endif %}.
  The hundreds add up to {{ hundreds }}.
solution.es: |
  Las unidades suman {{ ones }}{% if ones > 9 %}: escribe {{ ones % 10 }} y lleva {{ ones // 10 }}{% endif %}.
  Así, las decenas suman {{ tens }}{% if tens > 9 %}: escribe {{ tens % 10 }} y lleva {{ tens // 10 }}{% endif %}.
  Las centenas suman {{ hundreds }}.
mistakes:
  - answer: from_digits([place(2), place(1) % 10, place(0) % 10])
    feedback: When a column makes 10 or more, carry to the next column.
    feedback.es: Cuando una columna suma 10 o más, lleva a la columna siguiente.
  - answer: abs(a - b)
    feedback: That is the difference. The sign asks for the sum.
    feedback.es: Esa es la diferencia. El signo pide la suma.

tiers:
  easy:
    require: ones < 10 and tens < 10
  medium:
    require: (ones > 9) != (tens > 9)
  hard:
    params: {a: 101..399, b: 101..399, c: 21..199}
    let: {terms: "[a, b, c]"}
    require: ones > 9 and tens > 9
