setup-title = Sua partida
setup-by-link = A distância: jogar por link
setup-your-name = Seu nome
setup-friends-name = Nome da outra pessoa
setup-name-too-long = Um nome pode ter até { $limit } caracteres. O resto será cortado.
opponent = Oponente
opponent-friend = A dois
    .summary = Duas pessoas se revezam.
opponent-title = Trocar de oponente
opponent-confirm = Continuar assim
pairing-computer = Contra o computador, { $level } · { $rules }
pairing-people = { $near } e { $far } · { $rules }
guess-title = Adivinhe a mão
guess-ask =
    { $guesser-who ->
        [you] Em que mão está a semente?
       *[other] { $guesser-opening }, em que mão está a semente?
    }
    .detail = Se acertar, você começa.
guess-hide = { $hider-opening }, esconda a semente
    .detail = Escolha uma mão sem { $guesser } ver.
guess-starts = { $starter-opening } começa
guess-right = Acertou!
guess-wrong = Essa mão estava vazia.
guess-by-hand = Deixar { $hider } esconder
guess-by-chance = Deixar o jogo esconder
guess-change = Mudar
hand =
    { $side ->
        [left] Mão esquerda
       *[right] Mão direita
    }
