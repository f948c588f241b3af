live-waiting =
    { $games ->
        [0] Nenhuma partida ao vivo espera por você.
        [1] Uma partida espera por você.
       *[other] { $games } partidas esperam por você.
    }
live-against = com { $player }
live-checked = Sem conexão. Verificado agora há pouco.
    .minutes = Sem conexão. Verificado há { $count } minutos.
    .hours = Sem conexão. Verificado há { $count } horas.
    .days = Sem conexão. Verificado há { $count } dias.
    .unknown = Sem conexão: suas partidas ao vivo estão como você as viu por último.
live-timed = Você tem uma partida com relógio contra { $player }.
    .running = Seu tempo está correndo contra { $player }.
    .title = Partida com relógio
live-hidden = Está escondida. A outra pessoa adivinha ao se sentar.
    .by-chance = Escolha uma mão, ou deixe com a sorte.
live-next-game = Próxima partida
live-tell = Avisar
    .turn = É a sua vez na nossa partida de { -ayo }:
    .news = Tem novidade na nossa partida de { -ayo }:
    .label = Envie esta mensagem
    .copied = Copiado. Cole em uma mensagem.
live-clock-waits = O relógio começa quando os dois lados estiverem na mesa.
live-grace = Tolerância { $seconds }
    .running = { $player-opening } está sem conexão. Primeiro corre a tolerância, depois o tempo.
live-my-game = Esta partida é minha
    .private-link = Seu lugar está no navegador em que você se sentou, talvez o de um aplicativo de mensagens. Abra a partida lá, escolha Menu, depois Seu lugar, e abra aqui o link privado.
    .new-table = Ou continue em uma nova mesa, com as mesmas jogadas. O outro lado só precisa aceitar.
    .as = Continuar como { $player }
    .asked = Alguém pediu para continuar em uma nova mesa. Você poderá pedir depois da resposta.
live-claim = Alguém diz ser { $player }, em outro navegador. Continuar em uma nova mesa?
    .brief = Alguém pede para continuar como { $player }.
    .waiting = Você pediu para continuar em uma nova mesa. Falta { $player } aceitar.
    .declined = { $player-opening } não quer continuar em uma nova mesa.
live-sequel = Esta partida continua em uma nova mesa.
    .go = Ir para lá
live-unsent-timed = Sem conexão. Sua jogada só vale se ela voltar antes do fim da tolerância e do tempo.
