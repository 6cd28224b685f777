id: permutations
title: Permutations and the counting principle
title.es: Permutaciones y el principio de conteo
skills: [permutations]
drill: 14

instruction: Count the possibilities.
instruction.es: Cuenta las posibilidades.
params: {story: 1..4}
cases: {first: story == 1, second: story == 2, third: story == 3, fourth: story == 4}
hint: Count the choices at each step, and multiply.
hint.es: Cuenta las opciones de cada paso y multiplica.

tiers:
  easy:
    params: {a: 3..8, b: 2..6, c: 2..5}
    ask: |
      {% if story == 1 %}
      A lunch is one of {{ a }} sandwiches, one of {{ b }} sides and one of {{ c }} drinks. How many different lunches are
      there?
      {% elif story == 2 %}
      An outfit is one of {{ a }} shirts, one of {{ b }} pairs of pants and one of {{ c }} hats. How many outfits are there?
      {% elif story == 3 %}
      A bike comes in {{ a }} colors and {{ b }} sizes, with any of {{ c }} seats. How many versions are there?
      {% else %}
      A student picks one of {{ a }} sports, one of {{ b }} languages and one of {{ c }} art classes. How many sets of
      choices are there?
      {% endif %}
    ask.es: |
      {% if story == 1 %}
      Un almuerzo lleva uno de {{ a }} sándwiches, una de {{ b }} guarniciones y una de {{ c }} bebidas. ¿Cuántos almuerzos
      distintos hay?
      {% elif story == 2 %}
      Un conjunto lleva una de {{ a }} camisas, uno de {{ b }} pantalones y uno de {{ c }} sombreros. ¿Cuántos conjuntos hay?
      {% elif story == 3 %}
      Una bicicleta viene en {{ a }} colores y {{ b }} tamaños, con cualquiera de {{ c }} asientos. ¿Cuántas versiones hay?
      {% else %}
      Un estudiante elige uno de {{ a }} deportes, uno de {{ b }} idiomas y una de {{ c }} clases de arte. ¿De cuántas
      maneras puede elegir?
      {% endif %}
    answer: a * b * c
    check: len([1 for i in 1..a for j in 1..b for k in 1..c])
    solution: |
      Each choice can go with any of the others, so multiply: ${{ a }} \cdot {{ b }} \cdot {{ c }} = {{ answer }}$.
    solution.es: |
      Cada opción puede ir con cualquiera de las otras, así que multiplica:
      ${{ a }} \cdot {{ b }} \cdot {{ c }} = {{ answer }}$.
    mistakes:
      - answer: a + b + c
        feedback: One of each kind is chosen, so multiply the counts.
        feedback.es: Se elige una de cada tipo, así que multiplica las cantidades.
      - answer: a * b
        feedback: There are three choices to make.
        feedback.es: Hay que hacer tres elecciones.
  medium:
    params: {n: 6..14, r: "[3] if story == 1 else 2..5"}
    let: {factors: "[n - z for z in 0..r - 1]"}
    require: product(factors) <= 60000
    ask: |
      {% if story == 1 %}
      A race has {{ n }} runners and no ties. In how many ways can gold, silver and bronze be awarded?
      {% elif story == 2 %}
      In how many ways can {{ r }} of {{ n }} different books be placed in order on a shelf?
      {% elif story == 3 %}
      A club of {{ n }} people fills {{ r }} different offices. Nobody holds two. In how many ways can it do so?
      {% else %}
      A band plays {{ r }} different songs from its list of {{ n }}. How many ordered playlists are possible?
      {% endif %}
    ask.es: |
      {% if story == 1 %}
      En una carrera hay {{ n }} atletas y no hay empates. ¿De cuántas maneras se pueden dar el oro, la plata y el bronce?
      {% elif story == 2 %}
      ¿De cuántas maneras se pueden colocar en orden {{ r }} de {{ n }} libros distintos en un estante?
      {% elif story == 3 %}
      Un club de {{ n }} personas cubre {{ r }} cargos distintos. Nadie ocupa dos. ¿De cuántas maneras puede hacerlo?
      {% else %}
      Una banda toca {{ r }} canciones distintas de su lista de {{ n }}. ¿Cuántas listas ordenadas son posibles?
      {% endif %}
    answer: product(factors)
    check: factorial(n) / factorial(n - r)
    solution: |
      Order matters, and each pick leaves one choice fewer:
      $P({{ n }}, {{ r }}) = {{ factors | join(sep=" \cdot ") }} = {{ answer }}$.
    solution.es: |
      El orden importa, y cada elección deja una opción menos:
      $P({{ n }}, {{ r }}) = {{ factors | join(sep=" \cdot ") }} = {{ answer }}$.
    mistakes:
      - answer: binomial(n, r)
        feedback: Order matters here, so do not divide by ${{ r }}!$.
        feedback.es: Aquí el orden importa, así que no dividas entre ${{ r }}!$.
      - answer: n^r
        feedback: Nothing can be picked twice, so the choices go down by one each time.
        feedback.es: Nada se elige dos veces, así que las opciones bajan en una cada vez.
  hard:
    params: {a: "2..5 if story <= 2 else 2..7", b: "2..4 if story <= 2 else [2]", c: 2..3}
    let: {n: a + b + c if story <= 2 else a + b + 1}
    require: n <= 10 and n > c + 1
    ask: |
      {% if story == 1 %}
      A row has {{ a }} red, {{ b }} blue and {{ c }} white flags. Flags of one color are identical. How many different rows
      are possible?
      {% elif story == 2 %}
      How many different {{ n }}-letter codes have exactly {{ a }} A's, {{ b }} B's and {{ c }} C's?
      {% elif story == 3 %}
      In how many ways can {{ n }} people stand in a line if a certain {{ c }} of them must stand together, in any order?
      {% else %}
      A shelf holds {{ n }} different books, of which {{ c }} are atlases. In how many orders can they stand with the atlases
      side by side?
      {% endif %}
    ask.es: |
      {% if story == 1 %}
      Una fila tiene {{ a }} banderas rojas, {{ b }} azules y {{ c }} blancas. Las de un mismo color son idénticas. ¿Cuántas
      filas distintas son posibles?
      {% elif story == 2 %}
      ¿Cuántos códigos distintos de {{ n }} letras tienen exactamente {{ a }} letras A, {{ b }} letras B y {{ c }} letras C?
      {% elif story == 3 %}
      ¿De cuántas maneras pueden formarse en fila {{ n }} personas si {{ c }} de ellas, ya elegidas, deben quedar juntas, en
      cualquier orden?
      {% else %}
      En un estante hay {{ n }} libros distintos, de los que {{ c }} son atlas. ¿De cuántas maneras se pueden ordenar con los
      atlas juntos?
      {% endif %}
    answer: factorial(n) / (factorial(a) * factorial(b) * factorial(c)) if story <= 2 else factorial(n - c + 1) * factorial(c)
    check: binomial(n, a) * binomial(n - a, b) if story <= 2 else factorial(n) * (n - c + 1) / binomial(n, c)
    hint: |
      {% if story <= 2 %}Swapping identical items changes nothing.{% else %}Treat the group that stays together as one
      item.{% endif %}
    hint.es: |
      {% if story <= 2 %}Intercambiar elementos idénticos no cambia nada.{% else %}Trata el grupo que va junto como un solo
      elemento.{% endif %}
    solution: |
      {% if story <= 2 %}Arrange all {{ n }}, and divide by the orders of each identical group:
      $\dfrac{ {{ n }}!}{ {{ a }}! \cdot {{ b }}! \cdot {{ c }}!} = {{ answer }}$.{% else %}With the group as one item, there
      are {{ n - c + 1 }} items to arrange. The group has ${{ c }}!$ orders of its own:
      ${{ n - c + 1 }}! \cdot {{ c }}! = {{ answer }}$.{% endif %}
    solution.es: |
      {% if story <= 2 %}Ordena los {{ n }} elementos y divide entre los órdenes de cada grupo idéntico:
      $\dfrac{ {{ n }}!}{ {{ a }}! \cdot {{ b }}! \cdot {{ c }}!} = {{ answer }}$.{% else %}Con el grupo como un solo
      elemento, hay {{ n - c + 1 }} elementos que ordenar. El grupo tiene ${{ c }}!$ órdenes propios:
      ${{ n - c + 1 }}! \cdot {{ c }}! = {{ answer }}$.{% endif %}
    mistakes:
      - answer: factorial(n)
        feedback: That counts all the orders of {{ n }} different items, with no condition.
        feedback.es: Eso cuenta todos los órdenes de {{ n }} elementos distintos, sin ninguna condición.
      - answer: factorial(n) / (a * b * c) if story <= 2 else factorial(n - c + 1)
        feedback: |
          {% if story <= 2 %}Divide by the factorial of each group's size.{% else %}The group can also be arranged within
          itself.{% endif %}
        feedback.es: |
          {% if story <= 2 %}Divide entre el factorial del tamaño de cada grupo.{% else %}El grupo también se puede ordenar
          por dentro.{% endif %}
