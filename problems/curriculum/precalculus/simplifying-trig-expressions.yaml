id: simplifying-trig-expressions
title: Simplifying with trigonometric identities
title.es: Simplificar con identidades trigonométricas
skills: [simplifying-trig-expressions]

instruction: Simplify to a multiple of one trigonometric function or of its square, with no fraction.
instruction.es: Simplifica a un múltiplo de una función trigonométrica o de su cuadrado, sin fracciones.
params: {a: 1..4}
let:
  S: formula(sin(x))
  K: formula(cos(x))
  T: formula(tan(x))
  CS: formula(csc(x))
  SC: formula(sec(x))
  CT: formula(cot(x))
  f: rows[k][0]
  step: rows[k][1]
  result: rows[k][2]
ask: $\displaystyle {{ f }}$
answer: formula(a * result)
check: f
form: simplified
hint: Write everything with sines and cosines, and look for $\sin^2 x + \cos^2 x = 1$.
hint.es: Escribe todo con senos y cosenos, y busca $\sin^2 x + \cos^2 x = 1$.
mistakes:
  - answer: formula(a / result)
    feedback: That is upside down. Check each reciprocal and quotient identity.
    feedback.es: Quedó invertido. Revisa las identidades recíprocas y de cociente.
  - answer: formula(a * subs(result, x, pi/2 - x))
    feedback: |
      You swapped sine and cosine: $\sec x = \frac{1}{\cos x}$ and $\tan x = \frac{\sin x}{\cos x}$.
    feedback.es: |
      Intercambiaste seno y coseno: $\sec x = \frac{1}{\cos x}$ y $\tan x = \frac{\sin x}{\cos x}$.

tiers:
  easy:
    params: {k: 0..9}
    let:
      rows: |
        [[formula(a*T*K), formula(a*(S/K)*K), S], [formula(a*CT*S), formula(a*(K/S)*S), K],
         [formula(a*S*SC), formula(a*S/K), T], [formula(a*K*CS), formula(a*K/S), CT],
         [formula(a*T*CS), formula(a*S/(K*S)), SC], [formula(a*CT*SC), formula(a*K/(S*K)), CS],
         [formula(a*SC/CS), formula(a*S/K), T], [formula(a*T/SC), formula(a*(S/K)*K), S],
         [formula(a*CT/CS), formula(a*(K/S)*S), K], [formula(a*SC/T), formula(a*K/(K*S)), CS]]
    solution: In sines and cosines, this is ${{ step }}$, which equals ${{ answer }}$.
    solution.es: Con senos y cosenos, esto es ${{ step }}$, que es igual a ${{ answer }}$.
  medium:
    params: {k: 0..9}
    let:
      rows: |
        [[formula(a*(1 - K^2)/S), formula(a*S^2/S), S], [formula(a*(1 - S^2)*SC), formula(a*K^2/K), K],
         [formula(a*(SC^2 - 1)*CT), formula(a*T^2/T), T], [formula(a*(1 + T^2)*K), formula(a*SC^2/SC), SC],
         [formula(a*(1 + CT^2)*S), formula(a*CS^2/CS), CS], [formula(a*(CS^2 - 1)*T), formula(a*CT^2/CT), CT],
         [formula(a*(1 - K^2)/K^2), formula(a*S^2/K^2), formula(T^2)], [formula(a*(SC^2 - 1)/SC^2), formula(a*T^2*K^2), formula(S^2)],
         [formula(a*(1 + T^2)*S^2), formula(a*SC^2*S^2), formula(T^2)], [formula(a*(CS^2 - 1)*S^2), formula(a*CT^2*S^2), formula(K^2)]]
    solution: A Pythagorean identity turns this into ${{ step }}$, which equals ${{ answer }}$.
    solution.es: Una identidad pitagórica lo convierte en ${{ step }}$, que es igual a ${{ answer }}$.
  hard:
    params: {k: 0..7}
    let:
      rows: |
        [[formula(a*K + a*S*T), formula(a*(K^2 + S^2)/K), SC], [formula(a*S + a*K*CT), formula(a*(S^2 + K^2)/S), CS],
         [formula(a*SC - a*S*T), formula(a*(1 - S^2)/K), K], [formula(a*CS - a*K*CT), formula(a*(1 - K^2)/S), S],
         [formula(a*T + a*K/(1 + S)), formula(a*(S + S^2 + K^2)/(K*(1 + S))), SC],
         [formula(a*CT + a*S/(1 + K)), formula(a*(K + K^2 + S^2)/(S*(1 + K))), CS],
         [formula(a/(1 - S) + a/(1 + S)), formula((2*a)/(1 - S^2)), formula(2*SC^2)],
         [formula(a/(1 - K) + a/(1 + K)), formula((2*a)/(1 - K^2)), formula(2*CS^2)]]
    answer: expand(a * result)
    solution: Over a common denominator, this is ${{ step }}$. Use $\sin^2 x + \cos^2 x = 1$ and cancel to get ${{ answer }}$.
    solution.es: |
      Con un denominador común, esto es ${{ step }}$. Usa $\sin^2 x + \cos^2 x = 1$ y simplifica para obtener
      ${{ answer }}$.
