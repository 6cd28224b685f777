id: lhopitals-rule
title: L'Hôpital's rule
title.es: La regla de L'Hôpital
skills: [lhopitals-rule]

instruction: Use L'Hôpital's rule to find the limit.
instruction.es: Usa la regla de L'Hôpital para hallar el límite.
params: {a: 2..7, b: 2..7}
let: {f: formula(u / v), du: "diff(u, x)", dv: "diff(v, x)"}
ask: $\displaystyle\lim_{x \to {{ p }} } {{ f }}$
check: limit(f, x, p)
hint: Check the form first. Differentiate the top and the bottom separately.
hint.es: Primero revisa la forma. Deriva por separado el numerador y el denominador.

tiers:
  easy:
    params: {k: 0..4}
    cases: {sine: k == 0, exponential: k == 1, logarithm: k == 2, tangent: k == 3, powers: k == 4}
    let:
      p: 1 if k == 4 else 0
      u: "[formula(sin(a*x)), formula(e^(a*x) - 1), formula(ln(1 + a*x)), formula(tan(a*x)), formula(x^a - 1)][k]"
      v: formula(x^b - 1) if k == 4 else formula(sin(b*x)) if k == 3 else formula(b*x)
    require: a != b
    answer: subs(du, x, p) / subs(dv, x, p)
    solution: |
      The form is $\frac{0}{0}$. Differentiate the top and the bottom: $\frac{ {{ du }} }{ {{ dv }} }$. At $x = {{ p }}$
      this is ${{ answer }}$.
    solution.es: |
      La forma es $\frac{0}{0}$. Deriva arriba y abajo: $\frac{ {{ du }} }{ {{ dv }} }$. En $x = {{ p }}$ esto vale
      ${{ answer }}$.
    mistakes:
      - answer: 0
        feedback: |
          $\frac{0}{0}$ is not $0$: it calls for the rule.
        feedback.es: |
          $\frac{0}{0}$ no es $0$: hay que aplicar la regla.
      - answer: 1 / b
        feedback: Check the factor {{ a }} in the derivative of the top.
        feedback.es: Revisa el factor {{ a }} en la derivada del numerador.
  medium:
    params: {k: 0..3}
    let:
      p: 0
      u: "[formula(1 - cos(a*x)), formula(e^(a*x) - 1 - a*x), formula(cos(a*x) - 1), formula(ln(1 + a*x) - a*x)][k]"
      v: formula(1 - cos(b*x)) if k == 2 else formula(b*x^2)
      d2u: diff(du, x)
      d2v: diff(dv, x)
      value: subs(d2u, x, 0) / subs(d2v, x, 0)
    require: a != b
    answer: value
    solution: |
      The form is $\frac{0}{0}$. The rule gives $\frac{ {{ du }} }{ {{ dv }} }$, which is again $\frac{0}{0}$. A second
      use gives $\frac{ {{ d2u }} }{ {{ d2v }} }$, which approaches ${{ answer }}$.
    solution.es: |
      La forma es $\frac{0}{0}$. La regla da $\frac{ {{ du }} }{ {{ dv }} }$, que otra vez es $\frac{0}{0}$. Al
      aplicarla de nuevo resulta $\frac{ {{ d2u }} }{ {{ d2v }} }$, que tiende a ${{ answer }}$.
    mistakes:
      - answer: 0
        feedback: After one step the form is still $\frac{0}{0}$. Use the rule again.
        feedback.es: Tras un paso, la forma sigue siendo $\frac{0}{0}$. Aplica la regla otra vez.
      - answer: value / a
        feedback: The chain rule gives a factor of {{ a }} each time.
        feedback.es: La regla de la cadena da un factor {{ a }} cada vez.
  hard:
    params: {k: 0..2, s: "[1] if k == 0 else [-1, 1]"}
    cases: {product: k == 0, power: k == 1, sine_power: k == 2}
    let:
      c: s * a
      p: 0
      w: formula(1 + c*x) if k == 1 else formula(1 + c*sin(x))
      u: formula(b*sin(c*t)) if k == 0 else formula(b*ln(w))
      v: formula(x)
      f: formula(b*x*sin(c/x)) if k == 0 else formula(w^(b/x))
    require: a * b <= 20
    ask: $\displaystyle\lim_{x \to {% if k == 0 %}\infty{% else %}0{% endif %} } {{ f }}$
    answer: b * c if k == 0 else e^(b * c)
    check: limit(f, x, inf if k == 0 else 0)
    hint: Rewrite a product as a quotient. For a power, find the limit of its logarithm first.
    hint.es: Escribe un producto como cociente. Si es una potencia, halla primero el límite de su logaritmo.
    solution: |
      {% if k == 0 %}With $t = \frac{1}{x} \to 0$, this is $\frac{ {{ u }} }{t}$, of the form $\frac{0}{0}$. The rule
      gives ${{ calc(expr="diff(u, t)") }} \to {{ answer }}$.
      {% else %}The logarithm is $\frac{ {{ u }} }{x}$, of the form $\frac{0}{0}$. The rule gives ${{ du }} \to
      {{ calc(expr="b * c") }}$. So the limit is ${{ answer }}$.{% endif %}
    solution.es: |
      {% if k == 0 %}Con $t = \frac{1}{x} \to 0$, esto es $\frac{ {{ u }} }{t}$, de la forma $\frac{0}{0}$. La regla da
      ${{ calc(expr="diff(u, t)") }} \to {{ answer }}$.
      {% else %}El logaritmo es $\frac{ {{ u }} }{x}$, de la forma $\frac{0}{0}$. La regla da ${{ du }} \to {{ calc(expr="b * c") }}$.
      Así que el límite es ${{ answer }}$.{% endif %}
    mistakes:
      - answer: 0 if k == 0 else 1
        feedback: The forms $\infty \cdot 0$ and $1^\infty$ are indeterminate.
        feedback.es: Las formas $\infty \cdot 0$ y $1^\infty$ son indeterminadas.
      - answer: b if k == 0 else b * c
        feedback: |
          Finish each step: use the chain rule, and undo any logarithm you took.
        feedback.es: |
          Completa cada paso: usa la regla de la cadena y deshaz el logaritmo si lo tomaste.
