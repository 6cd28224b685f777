format: 1
id: second-pump-joins
title: Two pumps
topics: [algebra, rates, work]
level: 2.2
minutes: 5

params:
  a: "[n for n in 10..60 if n % 2 == 0 or n % 3 == 0 or n % 5 == 0]"
  b: "[n for n in 10..60 if n != a and lcm(n, a) <= 180]"
  head: "[n for n in 2..20 if n <= a - 6 and (a - n) * b % (a + b) == 0] + [0]"

let:
  done: head / a
  left: 1 - done
  rate: 1 / a + 1 / b
  shared: left / rate

require:
  - head > 0

ask: |
  Pump A alone can fill an empty tank in {{ a }} minutes, and pump B alone can fill it in {{ b }}
  minutes. Each works at a steady rate. Pump A starts to fill the empty tank. After {{ head }}
  minutes, pump B is turned on too, and both run until the tank is full. For how many minutes does
  pump A run in all?
answer: head + shared
check: "[t for t in head..a if t * b + (t - head) * a == a * b][0]"
plausible: head < given < a
unit: minutes
space: 4cm
hint: What fraction of the tank does each pump fill in one minute?
insight: When two pumps work together, their rates add, and their times do not.
solution: |
  Pump A fills $\frac{1}{{a}}$ of the tank each minute. After {{ head }} minutes it has filled
  ${{ done }}$ of the tank, which leaves ${{ left }}$. Together the pumps fill
  $\frac{1}{{a}} + \frac{1}{{b}} = {{ rate }}$ of the tank each minute, so the rest takes
  ${{ left }} \div {{ rate }} = {{ shared }}$ minutes. Pump A runs for
  ${{ head }} + {{ shared }} = {{ answer }}$ minutes.
mistakes:
  - answer: shared
    feedback: That is how long both pumps run together. Pump A also ran alone before that.
  - answer: head + left * b if is_integer(left * b) else head + shared
    feedback: That lets pump B finish the job alone. Pump A keeps running too.
  - answer: a - head
    feedback: That is how much longer pump A would need with no help from pump B.
