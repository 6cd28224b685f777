id: double-quoted-latex
ask: "What is $\frac{1}{2}$?"
answer: 1/2
