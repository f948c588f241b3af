## The review

review-working = O treinador está revendo a partida…
review-proved =
    { $moves ->
        [0] Nenhuma jogada mudou o resultado
        [one] { $moves } jogada mudou o resultado
       *[other] { $moves } jogadas mudaram o resultado
    }
review-estimated =
    { $moves ->
        [0] Nenhuma jogada pareceu decisiva
        [one] { $moves } jogada pareceu decisiva
       *[other] { $moves } jogadas pareceram decisivas
    }
review-won-from-the-start = { $winner-opening } podia vencer desde o início, e nunca deixou escapar
review-help =
    { $moves ->
        [0] Nenhuma jogada se destaca como erro. Percorra a partida, ou escolha uma jogada na curva.
        [one] A curva mostra quem está melhor. Um losango marca a jogada que mais vale rever.
       *[other] A curva mostra quem está melhor. Losangos marcam as { $moves } jogadas que mais vale rever.
    }
review-partly-proved = Quem pode vencer está provado. O tracejado é estimativa.
review-outlook =
    { $level ->
        [yes] Daqui, o melhor jogo dá empate.
       *[no] Daqui, { $leader } pode vencer.
    }
    .estimate =
        { $level ->
            [yes] Parece equilibrado.
           *[no] { $leader-opening } parece estar melhor.
        }
review-accuracy = { $player } { $percent }%
    .long = { $player }: { $percent }% de precisão
review-marks-help = O custo é uma medida, não um placar: o que a jogada perde diante da melhor, se o jogo fosse até a última semente.
mark-good = boa
mark-cost =
    { $mark ->
        [blunder] erro, custo { $seeds }
       *[slip] deslize, custo { $seeds }
    }
mark-estimate =
    { $mark ->
        [blunder] provável erro
       *[slip] provável deslize
    }
review-next-key = Próxima decisiva
review-try-again = Tentar daqui
review-lesson = Lição: { $idea }
review-slider = Jogada
review-place =
    { $key ->
        [yes] Jogada { $number } de { $moves }, decisiva
       *[no] Jogada { $number } de { $moves }
    }
review-key = Precisão, e quem está melhor.

## The explorer

explore-margins = Cada número é a vantagem se o jogo fosse até a última semente.
explore-guesses = Cada número é a vantagem se o jogo fosse até a última semente. “?” marca uma estimativa.
explore-house =
    { $lead ->
        [win] { board-house }, jogável, pode vencer, margem de mais { $margin }
        [draw] { board-house }, jogável, segura o empate
       *[loss] { board-house }, jogável, pode ser batida, margem de menos { $margin }
    }
    .estimate =
        { $lead ->
            [win] { board-house }, jogável, margem talvez de mais { $margin }
            [draw] { board-house }, jogável, talvez equilibrada
           *[loss] { board-house }, jogável, margem talvez de menos { $margin }
        }
badge-endless = sem fim
explore-lines = Linhas
    .help = Todas as linhas que você tentou a partir deste início. Escolha uma para ir ao fim dela.
    .branch = Desde a jogada { $number }: { $house }
explore-play = Jogar daqui
position-title = Montar uma posição
position-store = { $owner-deposito }
position-mover = Quem joga
    .choice =
        { $side ->
            [north] { $player }, { HOUSE("a") } a { HOUSE("f") }
           *[south] { $player }, { HOUSE("A") } a { HOUSE("F") }
        }
position-not-seeds = A cova { $house } tem “{ $text }”, que não é um número de sementes de 0 a 48.
    .store = { $owner-deposito } tem “{ $text }”, que não é um número de sementes de 0 a 48.
position-short = Isso dá { $total } das 48 sementes: ponha mais { $seeds }.
position-over = Isso dá { $total } sementes, e só há 48: tire { $seeds }.
position-use = Explorar
position-clear = Limpar
position-reset = Restaurar

## The puzzles

puzzles = Desafios
puzzles-loading = Arrumando os desafios…
puzzles-unaided = Os desafios não abrem aqui
    .text = O computador precisa pensar em segundo plano, e esta página não permite.
puzzles-list = Lista
puzzles-daily = Desafio do dia
puzzles-suited = Um do seu nível
puzzles-entry-solved = { $number } resolvido
puzzles-progress = { $solved } de { $all }
puzzle-title = Desafio { $number }
puzzle-is-daily = Desafio do dia.
puzzle-solved-before = Já resolvido.
puzzle-find = Ache a única cova que vence
puzzle-press-on = Certo. Agora continue
puzzle-not-proved = Não há prova de que a { $house } vence
puzzle-solved =
    { $moves ->
        [1] Resolvido: só a { $house } vence
       *[other] Resolvido em { $moves } jogadas
    }
puzzle-score = Agora { $one } tem { $own }, e { $other }, { $theirs }.
puzzle-next = Próximo desafio
