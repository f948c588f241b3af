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
review-lost-from-the-start = Nada salvaria { $loser }: o jogo estava perdido desde a primeira jogada
review-help =
    { $moves ->
        [0] Nenhuma jogada desperdiçou muitas sementes. Percorra a partida, ou escolha uma jogada na curva.
        [one] A curva mostra quem está na frente. Um losango marca a jogada que mais vale rever.
       *[other] A curva mostra quem está na frente. Losangos marcam as { $moves } jogadas que mais vale rever.
    }
review-partly-proved = Os resultados são provados. O tracejado estima as sementes.
review-outlook =
    { $seeds ->
        [0] Daqui, o melhor jogo dá empate.
       *[other] Daqui, com o melhor jogo, { $leader } vence por { $seeds }.
    }
    .estimate =
        { $seeds ->
            [0] Parece equilibrado.
           *[other] { $leader-opening } parece ter cerca de { $seeds } de vantagem.
        }
review-accuracy = { $player } { $percent }%
    .long = { $player }: { $percent }% de precisão
review-marks-help = O custo de uma jogada são as sementes que ela perde em relação à melhor.
review-next-key = Próxima decisiva
review-try-again = Tentar daqui
review-slider = Jogada
review-place =
    { $key ->
        [yes] Jogada { $number } de { $moves }, decisiva
       *[no] Jogada { $number } de { $moves }
    }
review-key = Precisão, e a vantagem com o melhor jogo, até { $seeds } sementes.

## The explorer

explore-margins = Cada número é a vantagem final em sementes, com o melhor jogo.
explore-guesses = Cada número é a vantagem final em sementes. “?” marca uma estimativa.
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
