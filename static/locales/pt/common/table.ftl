board = O tabuleiro
board-house =
    { $seeds ->
        [1] { $house-opening }, { $seeds } semente
       *[other] { $house-opening }, { $seeds } sementes
    }
    .playable = { board-house }, jogável
    .endless = { board-house }, não pode ser jogada: a corrente nunca acaba
board-store =
    { $seeds ->
        [1] { $owner-deposito }, { $seeds } semente
       *[other] { $owner-deposito }, { $seeds } sementes
    }
headline-turn = { $mover-vez }
headline-sowing = { $mover-opening } semeia
headline-thinking = O computador está pensando
headline-looking-back =
    { $number ->
        [0] Revendo o início
       *[other] Revendo a jogada { $number }
    }
game-over = A partida acabou
latest-move = Última jogada
remark-stand-in = Aqui o computador não pode pensar em segundo plano, então joga no nível { $level }.
remark-proved = A última jogada dele é a melhor, com prova.
remark-unproved = O tempo acabou: a última jogada dele não foi provada.
remark-proves = O computador prova as jogadas sempre que pode.
remark-another-game = Jogar daqui começa outra partida.
remark-parted = Dois caminhos desde a jogada { $number }. Os dois foram guardados.
remark-changed = A última jogada mudou. Jogada desfeita: { $house }.

## Captions

caption-why = Por quê?
caption-less = Menos
caption-choose = Semeie uma cova marcada.
caption-scoop =
    { $seeds ->
        [one] Uma semente da { $house-own }
       *[other] { $seeds } sementes da { $house-own }
    }
    .reason =
        { $seeds ->
            [one] Uma semente da { $house }: ela cai na cova seguinte.
           *[other] { $seeds } sementes da { $house }: cai uma em cada cova.
        }
    .round = { $seeds } sementes da { $house }: uma a uma, elas dão a volta no tabuleiro.
caption-relay = Pega { $seeds } e continua
    .reason = A última caiu entre outras na { $house }: pega as { $seeds } e continua.
caption-long-relay = Corrente longa: punhado { $lap }
caption-skip = Pula a própria cova
    .reason = Um punhado tão grande pula a cova de onde saiu, a { $house }.
caption-landing =
    { $seeds ->
        [0] Sem captura
       *[other] { $mover-opening } captura { $seeds }
    }
caption-leftovers = Cada lado fica com sua fileira
caption-whole-relay =
    { $laps ->
        [one] { $house-opening } termina na { $last } em um punhado
       *[other] { $house-opening } termina na { $last } em { $laps } punhados
    }{ $seeds ->
        [0] .
       *[other] , e captura { $seeds }.
    }
remark-preview = Para ver a corrente toda, segure uma cova ou aperte W.
    .touch = Para ver a corrente toda, segure uma cova.
caption-preview =
    { $seeds ->
        [one] A semente cai na { $last }
       *[other] A última de { $seeds } cai na { $last }
    }
landing-opposite = Última semente na { $last-empty }: { $mover } captura essa e mais { $seeds } da cova em frente.
landing-nothing-opposite = Última semente na { $last-empty }: não há nada em frente, então nada é capturado.
landing-other-row = Última semente na { $last-empty }: essa não é a { $mover-fileira }, então nada é capturado.
landing-two-or-three = Última semente na { $last }: ficam { $seeds }, e { $mover } as captura.
landing-run = Última semente na { $last }: { $mover } captura uma sequência de dois e três, { $seeds } ao todo.
landing-own-row = Última semente na { $last }: não se captura na própria fileira.
landing-wrong-count = Última semente na { $last }: o total é { $seeds }. Para capturar, tem que dar exatamente dois ou três.
landing-spared = Última semente na { $last }: isso esvaziaria a fileira toda, então nada é capturado.
refusal-not-yours = { $house-opening } não é sua. Escolha uma cova na { $mover-fileira }.
refusal-empty = { $house-opening } está vazia. Escolha uma cova com sementes.
refusal-endless = { $house-opening } não tem fim: a corrente passaria de 1.000 punhados. Escolha outra.
refusal-must-feed = É preciso alimentar a { $hungry-fileira }, que está vazia, e a { $house } não deixaria semente lá.
refusal-game-over = A partida acabou.

## Counting along with a sowing

count-in-hand = Punhado { $lap }: { $seeds } na mão
count-last-seed = Punhado { $lap }: a última
count-for-store = { $seeds } para o depósito
count-into-store = Para o depósito
sowing-controls = A semeadura
sowing-go-on = Seguir
sowing-lap-back = Voltar um punhado
sowing-seed-back = Voltar uma semente
sowing-seed-on = Avançar uma semente
sowing-lap-on = Avançar um punhado

## For a screen reader

spoken-turn = { $mover-vez }.
spoken-move =
    { $mover-opening } joga { $house-letter }: { $laps ->
        [one] { $laps } punhado.
       *[other] { $laps } punhados.
    }
spoken-undone =
    { $moves ->
        [1] Jogada desfeita: { $first }.
        [2] Jogadas desfeitas: { $first } e { $last }.
       *[other] { $moves } jogadas desfeitas, da { $first } à { $last }.
    }
spoken-redone =
    { $moves ->
        [1] Jogada refeita: { $first }.
        [2] Jogadas refeitas: { $first } e { $last }.
       *[other] { $moves } jogadas refeitas, da { $first } à { $last }.
    }
spoken-row = Na { $owner-fileira }: { $houses }. Depósito: { $store }.
spoken-win = { $winner-opening } vence.
spoken-draw = Deu empate.

## The list of moves

moves-title = Jogadas
moves-watch-again = Rever a última jogada
move-outcome =
    { $laps ->
        [one] { $laps } punhado
       *[other] { $laps } punhados
    }{ $seeds ->
        [0] { "" }
       *[other] , { $seeds } capturadas
    }

## The result

result-win = { $winner-opening } vence
    .brief = { $winner-opening } vence por { $most } a { $least }
result-draw = Empate
    .brief = Empate, { $most } a { $least }
result-sum = { $captured } no depósito + { $left } de sobra
result-greeting = Saudamos quem venceu: { -ota }!
result-left-on-board =
    { $seeds ->
        [one] A semente que resta no tabuleiro não muda isso.
       *[other] As { $seeds } que restam no tabuleiro não mudam isso.
    }
ending-majority = { $winner-deposito } tem mais da metade das 48 sementes.
ending-half-each = Cada lado capturou 24 sementes, a metade exata.
ending-circling = Esta posição se repetiu, então as { $seeds } sementes que ainda circulam não são de ninguém.
ending-repeated = Esta posição se repetiu. Cada lado fica com as sementes da própria fileira.
ending-empty-row = A { $stuck-fileira } está vazia, então não há jogada. Cada lado fica com as sementes da própria fileira.
ending-cannot-feed = { $stuck-opening } não pode alimentar a fileira vazia, então não há jogada. Cada lado fica com as sementes da própria fileira.
ending-endless = { $stuck-opening } só tem jogadas sem fim. Cada lado fica com as sementes da própria fileira.
rematch = Revanche
play-again = Jogar de novo
next-level = Nível { $level }
picture = Imagem
picture-title = Uma imagem da partida
picture-drawing = Desenhando o tabuleiro…
picture-failed = Não foi possível criar a imagem. Verifique a conexão e abra de novo.
picture-save = Salvar a imagem

## The greeting

greeting-title = Saudar quem joga
greeting-level = Os depósitos estão empatados em { $seeds }, então ninguém responde.
greeting-leader = { $leader-opening } lidera por { $most } a { $least }, então só { $leader } pode responder:
