id: verifying-trig-identities
title: Verifying trigonometric identities
title.es: Verificar identidades trigonométricas
skills: [verifying-trig-identities]
drill: 5

instruction: Find the exact value that both sides have at the given angle. Then prove the identity.
instruction.es: Halla el valor exacto que tienen ambos lados en el ángulo dado. Luego demuestra la identidad.
params: {n: 0..9, flip: [false, true]}
let:
  # An identity stays true when every function is swapped with its cofunction.
  S: formula(cos(x)) if flip else formula(sin(x))
  K: formula(sin(x)) if flip else formula(cos(x))
  T: formula(cot(x)) if flip else formula(tan(x))
  U: formula(tan(x)) if flip else formula(cot(x))
  V: formula(csc(x)) if flip else formula(sec(x))
  W: formula(sec(x)) if flip else formula(csc(x))
  chain: chains[n]
  left: chain[0]
  right: chain[-1]
  angle: pi / 3 if n % 2 == 0 else pi / 6
  at(f): subs(f, x, angle)
statement: $\displaystyle {{ left }} = {{ right }}$
parts:
  value:
    ask: >-
      At $x = \pi/{% if n % 2 == 0 %}3{% else %}6{% endif %}$:
    ask.es: >-
      En $x = \pi/{% if n % 2 == 0 %}3{% else %}6{% endif %}$:
    answer: at(right)
    form: evaluated
    check: at(left) if all(at(f) == at(left) for f in chain) else -99
    solution: >-
      There $\sin x = {{ calc(expr="sin(angle)") }}$ and $\cos x = {{ calc(expr="cos(angle)") }}$, so each side is ${{ answer
      }}$. One angle does not prove the identity.
    solution.es: >-
      Allí $\sin x = {{ calc(expr="sin(angle)") }}$ y $\cos x = {{ calc(expr="cos(angle)") }}$, así que cada lado vale ${{
      answer }}$. Un solo ángulo no demuestra la identidad.
    mistakes:
      - answer: subs(right, x, pi / 2 - angle)
        feedback: You may have swapped the values of sine and cosine.
        feedback.es: Quizá intercambiaste los valores del seno y del coseno.
      - answer: 1 / at(right)
        feedback: That is the reciprocal. Secant is 1 over cosine, and cosecant is 1 over sine.
        feedback.es: Ese es el recíproco. La secante es 1 entre el coseno, y la cosecante es 1 entre el seno.
  proof:
    ask: >-
      Proof:
    ask.es: >-
      Demostración:
    space: 1.8cm
    rubric: Any valid steps, such as {% for f in chain %}{% if not loop.first %}$= {{ f }}$ {% endif %}{% endfor %}
    rubric.es: Pasos válidos, como {% for f in chain %}{% if not loop.first %}$= {{ f }}$ {% endif %}{% endfor %}
    hint: Work on the left side only. Try sines and cosines, a common denominator, or a Pythagorean identity.
    hint.es: Trabaja solo el lado izquierdo. Prueba con senos y cosenos, un denominador común o una identidad pitagórica.
    solution: >-
      Start from the left side: {% for f in chain %}${% if not loop.first %}= {% endif %}{{ f }}${% if loop.last %}.{% endif
      %} {% endfor %}
    solution.es: >-
      Parte del lado izquierdo: {% for f in chain %}${% if not loop.first %}= {% endif %}{{ f }}${% if loop.last %}.{% endif
      %} {% endfor %}

tiers:
  easy:
    let:
      chains:
        - "[formula(T*K), formula((S/K)*K), S]"
        - "[formula(T*W), formula((S/K)*(1/S)), formula(1/K), V]"
        - "[formula(S*V), formula(S*(1/K)), T]"
        - "[formula(T/V), formula((S/K)*K), S]"
        - "[formula(V/W), formula((1/K)*S), T]"
        - "[formula(S/T), formula(S*(K/S)), K]"
        - "[formula(V/T), formula((1/K)*(K/S)), formula(1/S), W]"
        - "[formula(S*T*K), formula(S*(S/K)*K), formula(S^2)]"
        - "[formula(T^2*K^2), formula((S^2/K^2)*K^2), formula(S^2)]"
        - "[formula(S^2*W*V), formula(S^2/(S*K)), formula(S/K), T]"
  medium:
    let:
      chains:
        - "[formula((1 - K^2)*W), formula(S^2*(1/S)), S]"
        - "[formula((1 + S)*(1 - S)), formula(1 - S^2), formula(K^2)]"
        - "[formula((V^2 - 1)*K^2), formula(T^2*K^2), formula((S^2/K^2)*K^2), formula(S^2)]"
        - "[formula(V - K), formula(1/K - K), formula((1 - K^2)/K), formula(S^2/K), formula(S*T)]"
        - "[formula(S*T + K), formula(S^2/K + K), formula((S^2 + K^2)/K), formula(1/K), V]"
        - "[formula((1 + T^2)*K), formula(V^2*K), formula(K/K^2), V]"
        - "[formula((V + 1)*(V - 1)), formula(V^2 - 1), formula(T^2)]"
        - "[formula((1 - S^2)/S^2), formula(K^2/S^2), formula(U^2)]"
        - "[formula(T^2/(1 + T^2)), formula(T^2/V^2), formula((S^2/K^2)*K^2), formula(S^2)]"
        - "[formula(S*(W - S)), formula(S*W - S^2), formula(1 - S^2), formula(K^2)]"
  hard:
    let:
      chains:
        - "[formula(S/(1 - K)), formula(S*(1 + K)/(1 - K^2)), formula(S*(1 + K)/S^2), formula((1 + K)/S)]"
        - "[formula(1/(1 - S) + 1/(1 + S)), formula(2/(1 - S^2)), formula(2/K^2), formula(2*V^2)]"
        - "[formula(S^4 - K^4), formula((S^2 + K^2)*(S^2 - K^2)), formula(S^2 - (1 - S^2)), formula(2*S^2 - 1)]"
        - "[formula(K/(1 + S) + T), formula((K^2 + S + S^2)/(K*(1 + S))), formula((1 + S)/(K*(1 + S))), V]"
        - "[formula(S^2/(1 - K)), formula((1 - K^2)/(1 - K)), formula((1 - K)*(1 + K)/(1 - K)), formula(1 + K)]"
        - "[formula(T^2 - S^2), formula(S^2*V^2 - S^2), formula(S^2*(V^2 - 1)), formula(S^2*T^2)]"
        - "[formula((1 + K)/S + S/(1 + K)), formula(((1 + K)^2 + S^2)/(S*(1 + K))), formula((2 + 2*K)/(S*(1 + K))), formula(2*W)]"
        - "[formula(1/(1 - S) - 1/(1 + S)), formula(2*S/(1 - S^2)), formula(2*S/K^2), formula(2*T*V)]"
        - "[formula(T^2/(V + 1)), formula((V^2 - 1)/(V + 1)), formula((V - 1)*(V + 1)/(V + 1)), formula(V - 1)]"
        - "[formula((T + U)*S), formula((S^2 + K^2)*S/(S*K)), formula(1/K), V]"
