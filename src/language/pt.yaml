# Brazilian Portuguese, model-written. en.yaml explains the sections that it has too.

names: [Portuguese, português, portugués, portugais, Portugiesisch, por]

page:
  and: e
  or: ou
  name: Nome
  date: Data
  score: Nota
  total: Total
  version: Versão
  page: Página
  question: Questão
  questions: questões
  point: ponto
  points: pontos
  points_heading: Pontos
  in_all: no total
  out_of: de
  hint: Dica
  key_idea: Ideia-chave
  solution: Resolução
  answer: Resposta
  answer_to: Resposta de
  answer_key: gabarito
  answer_key_heading: Gabarito
  solutions: resoluções
  solutions_to_version: Resoluções da versão
  as_in_version: Como na versão {0}, questão {1}.
  shared_in_version: O que é comum a todas as versões aparece uma só vez, na versão {0}.
  feedback: correção
  marked_by_hand: Correção manual.
  other_answers: pode haver outras respostas corretas
  within: com margem de {0}
  checked_from_to: verificado de {0} a {1}
  another_try: nova tentativa
  catch_up: Reforço
  give_simplest_form: Dê respostas exatas e simplificadas.
  review: Revisão

  # A contest
  one_question: 1 questão
  so_many_questions: '{0} questões'
  in_minutes: '{0} em {1} minutos'
  do_not_turn: Não vire esta página antes do aviso para começar.
  rules: Regras
  scoring: Pontuação
  everyone_starts_with: Todos começam com {0}.
  in_question: Na questão {0}, {1}
  in_questions: Nas questões {0} a {1}, {2}
  right_scores: uma resposta certa vale {0}. Uma resposta errada não tira pontos.
  right_blank_wrong_score: uma resposta certa vale {0}; uma em branco, {1}; e uma errada, {2}.
  answer_sheet: Folha de respostas
  use_answer_sheet: Anote suas respostas na folha de respostas.

  # Standings and certificates
  team: Equipe
  teams: Equipes
  standings: Classificação
  individuals: Individual
  place: Posição
  student: Estudante
  members: Integrantes
  round_number: Rodada {0}
  team_round: Rodada por equipes
  tie_break: Desempate
  provisional: Provisório
  provisional_because: Ainda há respostas a corrigir, por isso as posições podem mudar.
  ties_decided_by: 'Critérios de desempate: {0}.'
  round_ties_decided_by: 'Critérios de desempate nesta rodada: {0}.'
  ties_shared: Se o empate persistir, a posição é compartilhada.
  team_ties_decided_by: 'Critérios de desempate entre equipes: {0}.'
  then: '{0}; depois, {1}'
  tie_score: a maior pontuação
  tie_most_right: mais respostas certas
  tie_fewest_wrong: menos respostas erradas
  tie_countback: a última questão com pontos diferentes
  tie_question: a questão {0}
  tie_questions: as questões {0} a {1}
  right_answers: Respostas certas
  wrong_answers: Respostas erradas
  team_scores: Cada equipe recebe {0}.
  team_sum: a soma dos totais de seus integrantes
  team_best: a soma de seus {0} melhores totais
  team_best_one: seu melhor total
  team_divided: '{0} a dividir por {1}'
  team_plus_rounds: '{0}, mais sua pontuação na rodada por equipes'
  not_counted_for_team: Os que estão entre parênteses não contam.
  missed_round: Um traço indica uma rodada não realizada.
  contestant: Participante
  certificate: Certificado
  awarded_to: concedido a
  nth_place: '{0} lugar'
  nth_team_place: '{0} lugar por equipes'
  took_part: pela participação
  with_score: com {0} de {1} pontos
  with_points: com {0} pontos
  signature: Assinatura
  first_places: Estes são os {0} primeiros.

  # A page that is to be scanned
  fill_one_circle: Preencha um só círculo. Para mudar, apague-o.
  one_digit_a_box: Escreva um algarismo, sinal de menos ou separador decimal por quadrinho, a partir da esquerda.
  whole_above_bar: Se for um número inteiro, escreva-o acima do traço.
  keep_in_frame: Escreva cada resposta dentro do seu quadro.

  # Feedback
  you_wrote: Você escreveu
  your_page: Sua página, corrigida
  correct: Correto
  no_answer: Sem resposta
  not_in_form: Não está na forma pedida
  not_marked_yet: Ainda não corrigido
  partly_right: Parcialmente correto
  not_right: Incorreto
  not_counted: Não conta para a nota

  # On a screen
  papers: Folhas
  your_paper: Sua folha
  all_papers: Todas as folhas
  choose_paper: Escolha…
  options_for: Alternativas de
  hand_in: Entregar
  save_answers: Salvar minhas respostas
  answers_kept: Suas respostas ficam neste navegador até você salvá-las e entregar o arquivo.
  answers_not_kept: Este navegador não consegue guardar suas respostas. Salve-as antes de fechar a página.
  type_name_first: Primeiro digite seu nome.
  saved_as: Salvo como {0}. Entregue esse arquivo.
  changed_since_saved: Você mudou uma resposta depois de salvar. Salve de novo.
  previous: Anterior
  next: Próxima
  show_answer: Mostrar a resposta
  show_all: Mostrar tudo

  # A quiz
  variant: Variante
  not_answered_here: não responda aqui
  space_after_less_than: Deixe um espaço depois de cada < que você digitar.
  choose_what_works: Escolha a alternativa que atende ao que se pede.
  type_in_digits: Digite {0}, em algarismos, sem espaços nem separadores de milhar.
  leave_out_unit: Não escreva a unidade ({0}).
  rounded_to_whole: sua resposta arredondada para o inteiro mais próximo
  rounded_to_one_place: sua resposta arredondada para 1 casa decimal
  rounded_to_places: sua resposta arredondada para {0} casas decimais
  rounded_to_one_figure: sua resposta arredondada para 1 algarismo significativo
  rounded_to_figures: sua resposta arredondada para {0} algarismos significativos
  decimal_within: sua resposta na forma decimal, com margem de erro de {0}
  one_number: um único número
  one_decimal: um único número na forma decimal

online:
  type_code: Digite seu código
  start: Começar
  unknown_code: Esse código não é válido aqui. Confira e tente de novo.
  unknown_link: Este link não funciona. Peça um novo ao seu professor.
  too_often: Tentativas demais. Espere um minuto e tente de novo.
  try_later: Há um problema no computador do seu professor. Tente de novo daqui a pouco.
  needs_script: Esta página precisa de JavaScript para enviar suas respostas.
  scan_or_go: Escaneie isto, ou acesse
  then_type: e digite o código
  keep_private: Ele é só seu.
  about_quiz: Suas respostas são salvas enquanto você digita. Entregue quando terminar.
  about_practice: Confira cada resposta à medida que avança. Não é preciso entregar nada.
  all_done: Você fez todas as questões, e seu professor já tem suas respostas.
  not_open: Não está aberto agora. As questões aparecerão aqui quando abrir.
  handed_in: Entregue. Seu professor já tem suas respostas.
  closed: Já está encerrado.
  closed_with_answers: Já está encerrado. Seu professor tem as respostas abaixo.
  closes: 'Encerra: {0}'
  on_paper: Responda no papel.
  read_as: Lido como
  cannot_read: 'Não é possível ler: {0}.'
  maths_keys: Teclas de matemática
  fraction: Fração
  power: Potência
  root: Raiz quadrada
  brackets: Parênteses
  step_right: Mover para a direita
  one_question: questão {0}
  several_questions: questões {0}
  saving: Salvando…
  saved: Salvo com seu professor
  nothing_yet: Ainda sem respostas
  offline: Sem conexão. Suas respostas até aqui chegaram.
  waiting: 'Ainda não enviado: {0}. Fica neste aparelho e será enviado quando a conexão voltar.'
  waiting_unkept: 'Ainda não enviado: {0}. Deixe esta página aberta até a conexão voltar.'
  refused: 'Não foi salvo: {0}. Avise seu professor.'
  too_late: 'Não chegou a tempo: {0}. Peça ao seu professor para reabrir.'
  confirm: Entregar agora?
  final: Depois você não poderá mudar suas respostas.
  unanswered: 'Sem resposta: {0}'
  unreadable: 'Não é possível ler: {0}'
  go_back: Voltar
  yes_hand_in: Sim, entregar
  not_handed_in: Não foi possível confirmar a entrega. Tente de novo quando a conexão voltar.
  no_reply: Sem retorno. Tente de novo quando a conexão voltar.
  check: Conferir
  one_try_left: Resta 1 tentativa
  tries_left: Restam {0} tentativas
  answer_first: Primeiro dê uma resposta.
  tried_already: Você já tentou isso, então não gastou uma tentativa.
  no_try_used: Escreva de um jeito que possa ser lido. Você não gastou uma tentativa.
  new_numbers: Novos números
  no_new_numbers: Esta questão não tem outros números.
  extra_practice: Prática extra. Não muda sua pontuação.
  about_link: Isto é prática. Nada é enviado ao seu professor, e nada vale nota.
  cannot_mark: Não é possível corrigir isto como está escrito
  show_hint: Dica
  show_solution: Ver a solução
  previous_question: Questão anterior
  next_question: Próxima questão

# Each can follow a verdict.
reasons:
  not-rounded: o valor está certo, mas não foi arredondado como pedido
  not-in-form: o valor está certo, mas não está {0}
  no-unit: o número está certo, mas falta a unidade
  no-constant: é uma primitiva, mas falta `+ C`
  not-in-base: o valor está certo, mas não está na base {0}
  ratio-for-number: o valor está certo, mas está escrito como razão
  follows-through: decorre da resposta dada em um item anterior
  no-value: seu valor não está definido
  leaves-out: deixa de fora o {0}
  takes-in: inclui o {0}, que não faz parte
  none-of-the-options: não é nenhuma das alternativas
  differs-at: difere do gabarito para {0}
  other-measure: a unidade mede outra grandeza
  marked-by-hand: este item é corrigido manualmente
  no-points-yet: a correção é manual e ainda não há pontuação
  not-points: não é um número de pontos de 0 a {0}
  accepted: aceita pelo professor
  marked-by-teacher: corrigida pelo professor

  # These end `not-in-form`.
  evaluated: reduzido a um único número
  lowest-terms: na forma irredutível
  mixed-number: escrito como número misto com fração irredutível
  decimal: na forma decimal
  scientific: em notação científica
  simplified-radical: escrito com os radicais simplificados
  expanded: desenvolvido e com os termos semelhantes reduzidos
  factored: completamente fatorado
  single-fraction: escrito como uma única fração
  completed-square: escrito com o quadrado completado
  simplified: simplificado
  standard: na forma padrão
  point-slope: na forma ponto-inclinação
  slope-intercept: na forma de equação reduzida da reta
  solved: escrito com a variável isolada
  12-hour: no formato de 12 horas
  24-hour: no formato de 24 horas

  # Where a formula or an example fails. `{0}` is a point, such as `n = 3`.
  not-the-key: para {0}, dá {1}, e não {2}
  not-accepted: para {0}, dá {1}, que não atende ao que se pede
  at: para {0}, {1}
  other-kind: '{0} não é o tipo de resposta pedido'

  # Doubts about what was handed in
  more-cells-than-headings: a linha tem mais células que cabeçalhos; ponha entre aspas as respostas com vírgula
  unknown-miss: '`{0}` consta entre os erros, mas não corresponde a nenhuma questão'
  string-length: a sequência tem {0} respostas para {1} questões; ponha um traço para cada resposta em branco
  parts-not-split: não foi possível separar a célula do relatório em seus itens
  asked-twice: o questionário apresentou esta questão mais de uma vez
  options-not-recorded: este pacote não registra as alternativas que o questionário ofereceu
  other-version: indica a versão {0}, e não a {1}
  other-packet: indica a versão {0}, que não está neste pacote
  which-paper: não indica a qual das folhas do estudante corresponde
  which-student: o nome, a matrícula e o e-mail podem ser de {0} ou de {1}
  several-answers: foi entregue mais de uma resposta
  page-missing: a página não está entre as digitalizadas
  scans-differ: a página foi digitalizada duas vezes, e as leituras são diferentes
  may-be-right: o que está escrito pode ser lido de outra maneira
  may-be-corrected: há mais alguma coisa escrita ao lado
  several-marks: há mais de um círculo marcado
  faint: o traço está fraco ou meio apagado
  unclear-writing: a escrita não está clara
  outside: há algo escrito fora do espaço previsto
  hidden: o espaço da resposta está coberto ou não foi encontrado
  framed: esta resposta é lida pelo professor
  unsolved: 'não é mais possível resolver `{0}`: {1}'
  contradicted: resolver `{0}` de novo não dá o gabarito registrado para `{1}`
  options-unread: em `{0}`, {1}

# Each says why an answer needs review.
unclear:
  too-long-to-read: é longa demais para ser lida
  too-long-to-work-out: é longa demais para ser calculada
  too-large-to-work-out: o valor é grande demais para ser calculado
  too-many-brackets: tem parênteses demais
  unfinished-latex: o código LaTeX está incompleto
  not-understood: não foi possível interpretá-la
  unknown-text: não foi possível interpretar `{0}`
  misplaced-text: não foi possível interpretar `{0}` nesta posição
  for-the-teacher: quem corrige é o professor
  spreadsheet-error: uma planilha trocou a resposta por um erro
  rounded-cell: foi arredondada, talvez por uma planilha
  rounded-exponent: uma planilha pode ter arredondado este número
  date: uma planilha pode ter transformado uma fração nesta data
  date-number: uma planilha pode ter transformado uma fração neste número de data
  percent-as-decimal: pode ser a porcentagem escrita na forma decimal
  several-answers: apresenta mais de uma resposta
  several-values: dá vários valores quando só um foi pedido
  not-one-formula: não é um único número nem uma única fórmula
  unfinished-formula: é um número ou uma fórmula por terminar
  unmatched-brackets: os parênteses não formam pares
  call-without-brackets: faltam os parênteses de `{0}`
  values-side-by-side: há dois valores lado a lado sem sinal entre eles
  end-of-denominator: não está claro onde termina o denominador
  end-of-exponent: não está claro onde termina o expoente
  end-of-root: não está claro onde termina a raiz
  end-of-argument: não está claro que parte fica dentro de `{0}`
  double-factorial: '`!!` pode ser um fatorial duplo'
  point-or-product: o ponto pode ser um separador decimal ou uma multiplicação
  one-number-or-several: '`{0}` pode ser um número ou vários'
  repeating-or-factor: os parênteses podem conter o período de uma dízima ou um fator
  mixed-or-product: pode ser um número misto ou um produto
  mixed-or-subtraction: pode ser um número misto ou uma subtração
  sides-may-differ: os dois lados do `=` podem ser diferentes
  brackets-as-minus: em contabilidade, os parênteses indicam um número negativo
  numbered-answer: pode ser um decimal, ou o número da questão seguido da resposta
  other-subject: refere-se a `{0}`, que talvez não seja o que foi pedido
  degrees-or-radians: pode ser o mesmo ângulo, com graus e radianos trocados
  no-half-of-day: não indica se é antes ou depois do meio-dia
  morning-or-evening: o gabarito não indica se é antes ou depois do meio-dia
  time-or-ratio: está certa se o gabarito for uma razão, e errada se for um horário
  other-scale: a unidade não se converte exatamente na do gabarito
  may-be-equivalent: pode dizer o mesmo que o gabarito de outra maneira
  decimal-or-separator: a vírgula pode ser decimal ou separar dois números
  thousands-or-separator: uma vírgula pode agrupar milhares ou separar números
  one-value-or-several: pode ser um valor ou vários
  named-out-of-order: os valores têm nome e não estão na ordem habitual
  order-may-matter: tem os valores do gabarito em outra ordem, e a ordem pode importar
  pair-or-interval: está certa se o gabarito for um par ordenado, e errada se for um intervalo
  not-an-interval: não é um intervalo nem uma desigualdade
  ends-reversed: os extremos estão invertidos
  unfinished-inequality: a desigualdade está incompleta
  not-solved: a variável não está isolada
  no-numbers: não menciona nenhum número
  set-too-large: o conjunto é grande demais para ser comparado
  numbers-too-large: os números são grandes demais para serem comparados
  modulus-out-of-range: o módulo da congruência está fora dos limites
  set-difference: pode ser uma diferença de conjuntos
  comparison-reversed: a comparação está escrita ao contrário
  exceptions-joined-by-or: liga as exceções com "ou"
  both-conditions-or-either: não está claro se as duas condições são necessárias ou se basta uma
  two-bounds-on-one-side: tem dois limites do mesmo lado
  letter-excepted: exclui um valor da sua variável
  letter-fixed: fixa o valor da letra que deveria variar
  letter-has-no-start: não indica em que valor a variável começa
  values-do-not-go-on: falta `...` na lista de valores
  whether-list-goes-on: não está claro se a lista continua
  how-list-goes-on: não está claro como a lista continua
  neither-yes-nor-no: não é nem sim nem não
  may-be-another-wording: pode ser outra maneira de escrever a resposta
  not-a-letter: não é a letra de uma única alternativa
  not-plainly-an-option: não corresponde claramente a uma das alternativas
  not-worked-out: não é possível calculá-la
  not-tested: não foi possível verificá-la
  hole-at: não está definida para {0}, e está certa onde está definida
  differs-elsewhere: coincide com o gabarito nos valores habituais, mas não para {0}
  key-has-no-value: não é possível calcular a resposta e o gabarito em pontos suficientes
  not-written-as: não está escrita da maneira que a questão pede
  letter-or-value: pode ser a letra {0} ou o valor da alternativa {1}
  letter-against-value: a alternativa {0} não corresponde ao valor que a acompanha

numbers:
  below-hundred:
    [zero, um, dois, três, quatro, cinco, seis, sete, oito, nove, dez, onze, doze, treze, catorze, quinze, dezesseis,
     dezessete, dezoito, dezenove, vinte, vinte e um, vinte e dois, vinte e três, vinte e quatro, vinte e cinco,
     vinte e seis, vinte e sete, vinte e oito, vinte e nove, trinta, trinta e um, trinta e dois, trinta e três,
     trinta e quatro, trinta e cinco, trinta e seis, trinta e sete, trinta e oito, trinta e nove, quarenta,
     quarenta e um, quarenta e dois, quarenta e três, quarenta e quatro, quarenta e cinco, quarenta e seis,
     quarenta e sete, quarenta e oito, quarenta e nove, cinquenta, cinquenta e um, cinquenta e dois, cinquenta e três,
     cinquenta e quatro, cinquenta e cinco, cinquenta e seis, cinquenta e sete, cinquenta e oito, cinquenta e nove,
     sessenta, sessenta e um, sessenta e dois, sessenta e três, sessenta e quatro, sessenta e cinco, sessenta e seis,
     sessenta e sete, sessenta e oito, sessenta e nove, setenta, setenta e um, setenta e dois, setenta e três,
     setenta e quatro, setenta e cinco, setenta e seis, setenta e sete, setenta e oito, setenta e nove, oitenta,
     oitenta e um, oitenta e dois, oitenta e três, oitenta e quatro, oitenta e cinco, oitenta e seis, oitenta e sete,
     oitenta e oito, oitenta e nove, noventa, noventa e um, noventa e dois, noventa e três, noventa e quatro,
     noventa e cinco, noventa e seis, noventa e sete, noventa e oito, noventa e nove]
  hundreds: [cem, duzentos, trezentos, quatrocentos, quinhentos, seiscentos, setecentos, oitocentos, novecentos]
  one-of: [mil, um milhão, um bilhão]
  several: ['{0} mil', '{0} milhões', '{0} bilhões']
  # How a number ends where more of it follows
  before-more: {cem: cento}
  # Before a rest that is one group of digits: below a hundred, or whole hundreds
  joint-before-short: ' e '
  minus: [menos]
  # Read only on a sheet in this language
  also-english: [zero, um, doze, mil]

# The functions that are printed under another name
functions: {sin: sen, arcsin: arcsen}

ordinals: ['{0}º']

plurals:
  words:
    {pão: pães, cão: cães, capitão: capitães, alemão: alemães, mão: mãos, irmão: irmãos, grão: grãos, cidadão: cidadãos,
     país: países, gás: gases, ás: ases}
  endings:
    {ão: ões, ês: eses, ável: áveis, ível: íveis, óvel: óveis, al: ais, el: éis, il: is, ol: óis, ul: uis, m: ns,
     r: res, z: zes, s: s, x: x}
  usual: s
  head: first

she: [ela, a, seu, dela, ela mesma]
he: [ele, o, seu, dele, ele mesmo]

# The people of the pool `names`. Each keeps their initial and their pronouns.
people:
  [Ana, Bruno, Camila, Davi, Eduarda, Felipe, Gabriela, Heitor, Isabela, João, Karina, Lucas, Mariana, Nicolas, Olívia,
   Pedro, Rafaela, Samuel, Tatiana, Ulisses, Vitória, Wagner, Yasmin, Zeca]

# Values and units that a problem prints. A problem's own `words.pt` come first.
words:
  'yes': [sim]
  'no': [não]
  dollars: [dólares, dólar]
  cents: [centavos, centavo]
  degrees: [graus, grau]
  radians: [radianos, radiano]
  percent: [por cento]
  units: [unidades, unidade]
  square units: [unidades de área, unidade de área, unidades quadradas, unidade quadrada]
  cubic units: [unidades de volume, unidade de volume, unidades cúbicas, unidade cúbica]
  seconds: [segundos, segundo]
  minutes: [minutos, minuto]
  hours: [horas, hora]
  days: [dias, dia]
  weeks: [semanas, semana]
  months: [meses, mês]
  years: [anos, ano]
  millimeters: [milímetros, milímetro]
  centimeters: [centímetros, centímetro]
  meters: [metros, metro]
  kilometers: [quilômetros, quilômetro]
  inches: [polegadas, polegada, pol]
  feet: [pés]
  yards: [jardas, jarda]
  miles: [milhas, milha]
  grams: [gramas, grama]
  kilograms: [quilogramas, quilograma, quilos, quilo]
  ounces: [onças, onça]
  pounds: [libras, libra]
  tons: [toneladas, tonelada]
  milliliters: [mililitros, mililitro]
  liters: [litros, litro]
  cups: [xícaras, xícara]
  pints: [pintas, pinta]
  quarts: [quartos de galão, quarto de galão]
  gallons: [galões, galão]
  square centimeters: [centímetros quadrados, centímetro quadrado]
  square meters: [metros quadrados, metro quadrado]
  square inches: [polegadas quadradas, polegada quadrada]
  square feet: [pés quadrados, pé quadrado]
  cubic centimeters: [centímetros cúbicos, centímetro cúbico]
  cubic meters: [metros cúbicos, metro cúbico]
  cubic inches: [polegadas cúbicas, polegada cúbica]
  cubic feet: [pés cúbicos, pé cúbico]
  miles per hour: [milhas por hora]
  kilometers per hour: [quilômetros por hora]
  meters per second: [metros por segundo]
  feet per second: [pés por segundo]
  ways: [maneiras, maneira, modos, formas]
  people: [pessoas, pessoa]
  students: [alunos, aluno, estudantes, estudante]

# What students type, under the English that it is read as
answers:
  # A whole answer to a question of yes or no
  truth:
    'yes': [sim, s, verdadeiro, verdadeira, v, certo]
    'no': [não, falso, falsa, errado]
  # Any other whole answer
  whole:
    no solution:
      [sem solução, sem soluções, sem solução real, sem soluções reais, não tem solução, não há solução,
       não existe solução, não tem solução real, não há solução real, não há soluções reais, não tem raízes reais,
       nenhuma solução, nenhuma, nenhum, vazio, conjunto vazio]
    all real numbers: [todos os números reais, todos os reais, os números reais, os reais, qualquer número real]
    less than: [menor, menor que, menor do que]
    greater than: [maior, maior que, maior do que]
    equal to: [igual, igual a, iguais]
    noon: [meio-dia, meio dia]
    midnight: [meia-noite, meia noite]
    inf: [infinito]
  # Between a fraction and its unit
  before-unit: [de]
  # Before an estimate or a rounded number
  about: [aproximadamente, aprox, cerca de, uns, umas]
  # Before an answer
  openings: [a resposta é, resposta, a solução é, as soluções são, solução, o resultado é, resultado]
  # Between the members of a set or a list, or between inequalities
  joints: {or: [ou], and: [e], except: [exceto, salvo]}
  # Between the terms of a ratio
  ratio: [para, está para]
  remainder: [resto, com resto, e resto, e sobram, e sobra, sobram, sobra]
  time:
    am: [da manhã, da madrugada, hora da manhã, horas da manhã]
    pm: [da tarde, da noite, hora da tarde, horas da tarde, horas da noite]
  functions: {sin: [sen], arcsin: [arcsen], tan: [tg], arctan: [arctg], cot: [cotg], csc: [cossec], sqrt: [raiz]}
