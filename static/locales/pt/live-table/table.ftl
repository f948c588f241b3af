live-no-server = Esta cópia do jogo não tem mesas ao vivo.
    .advice = Abra o link do próprio convite, ou jogue por link.

## Before the game

live-finding = Procurando a mesa
    .overdue = O servidor não responde. Verifique a conexão: esta página continua tentando.
live-missing = Não há mesa { $code }
live-inviting = Convide alguém
live-invite = Convidar
    .picture = Um código QR que abre esta mesa
    .code = Escaneie ou dite
    .link = Envie este link
    .watch = Com os dois lugares ocupados, quem tiver o link pode assistir.
live-invited = { $host-opening } convida você para jogar
    .unnamed = Você tem um convite para jogar
live-terms =
    { $seconds ->
        [0] { $rules } · Sem relógio
        [one] { $rules } · Um segundo por jogada
       *[other] { $rules } · { $seconds } segundos por jogada
    }
live-sit = Sentar
    .watch = Veio só assistir? Fique, e a partida vai aparecer.
live-hide = Esconda a semente
    .detail = Escolha uma mão, e { $guesser } vai adivinhar.
live-hiding = { $hider-opening } está escondendo a semente
    .detail = Depois { $guesser } adivinha a mão.
live-guessing = { $guesser-opening } está adivinhando
    .detail = Quem acerta começa.

## Who is there

live-open = A mesa está aberta
live-closed = A mesa fechou
live-reconnecting = Reconectando
live-here = { $player-opening } está aqui
    .both = Os dois lados estão aqui
live-away = { $player-opening } está ausente
    .both = Os dois lados estão ausentes
live-watchers = { $watchers } assistindo
    .others =
        { $others ->
            [0] Você está assistindo
           *[other] Você e mais { $others } estão assistindo
        }
live-score =
    { $draws ->
        [0] Partidas { $near }–{ $far }
        [one] Partidas { $near }–{ $far }, { $draws } empate
       *[other] Partidas { $near }–{ $far }, { $draws } empates
    }
live-clock =
    { $seconds ->
        [1] Falta um segundo
       *[other] Faltam { $seconds } segundos
    }
live-title = Sua vez · { -ayo }

## Offers and talk

live-take-back = Voltar jogada
live-offer-draw = Propor empate
live-accept = Aceitar
live-decline = Recusar
live-offered =
    { $offer ->
       *[draw] { $player-opening } propôs empate.
        [take-back] { $player-opening } pediu para voltar uma jogada.
        [rematch] { $player-opening } pediu revanche.
    }
live-declined =
    { $offer ->
       *[draw] { $player-opening } recusa o empate.
        [take-back] { $player-opening } diz que a jogada fica.
        [rematch] { $player-opening } recusa a revanche.
    }
live-taken-back =
    { $player-who ->
        [you] Sua jogada foi desfeita.
       *[other] A jogada { $player-de } foi desfeita.
    }
live-resign = Desistir
    .title = Desistir desta partida?
    .effect = Ela acaba agora, e você perde.
live-say = Falar
    .title = Diga algo
live-greet = Saudar
live-answer = Responder
live-said = { $player-opening }: { $words }
    .watcher = Na plateia: { $words }
phrase-good-luck = Boa sorte!
phrase-well-played = Jogou bem!
phrase-thanks = Valeu pela partida.

## The seat

live-give-name = Adicionar seu nome
live-seat = Seu lugar
    .rename = Mudar
    .about = Para jogar em outro aparelho, abra este link nele. Não o passe adiante: quem o tiver pode jogar por você.
    .link = Seu link privado
live-seat-unused = O link privado não foi usado.
    .held = Este aparelho já tem outro lugar na mesa.
    .unknown = Ele não é de nenhum lugar desta mesa.
unsaved-seat = Este navegador não está salvando seu lugar. Deixe esta aba aberta, ou copie o link em Menu, Seu lugar.

## Endings

live-go-on-by-link = Continuar por link

## What was not done, and why

live-unsent = Isto será enviado quando a conexão voltar.
    .move = Sua jogada será enviada quando a conexão voltar.
live-undone = Isso não foi feito.
    .move = Sua jogada foi desfeita.
    .move-against = Sua jogada contra { $player } foi desfeita.
    .sit = Você não conseguiu o lugar.
live-unsaid = Isso não foi dito.
    .offline = Não há conexão agora.
refused-unknown-table = Nenhuma mesa tem este código. Confira, ou peça um novo link: uma mesa fecha quando fica muito tempo parada.
refused-expired = O servidor não guarda mais esta mesa.
refused-code-taken = Outra mesa tem este código. Abra uma nova.
refused-server-too-old = O servidor é mais antigo que esta página. Peça a quem cuida dele para atualizá-lo.
refused-seat-taken = Alguém sentou primeiro. Você pode ficar e assistir.
refused-not-seated = Só quem está jogando pode fazer isso.
refused-not-your-turn = Não é a sua vez.
refused-empty-house = Essa cova está vazia.
refused-endless-move = A corrente dessa cova nunca acabaria.
refused-must-feed = Você tem que dar uma semente à fileira vazia.
refused-not-now = A partida não está nessa fase.
refused-overtaken = A partida já tinha avançado quando isso chegou.
refused-already-offered = Você já pediu isso. Pode pedir de novo após a próxima jogada.
refused-no-offer = A proposta não vale mais.
refused-nothing-to-take-back = Você não tem jogada para voltar.
refused-not-ahead = Só quem está na frente pode responder a uma saudação.
refused-still-sending = Sua última ação ainda não chegou ao servidor. Tente de novo depois.
refused-log-full = Esta mesa não consegue guardar mais nada. Abra uma nova.
refused-not-saved = O servidor não conseguiu salvar, e o disco dele pode estar cheio. Tente mais tarde.
refused-malformed = O servidor não entendeu o que esta página enviou. Recarregue e tente de novo.
refused-too-fast = Foi coisa demais, rápido demais. Espere um instante.
refused-too-many-tables = Mesas demais foram abertas na sua rede. Espere um pouco.
refused-too-many-wrong-codes = Códigos errados demais foram tentados na sua rede. Espere um pouco.
refused-too-many-watchers = A plateia desta mesa está lotada. Espere alguém sair.
refused-too-many-guests = Esta noite não comporta mais celulares. Dê seu nome a quem organiza.
refused-too-many-connections = O servidor está cheio agora. Esta página continua tentando.
refused-page-too-old = Esta página é mais antiga que o servidor. Recarregue-a.
refused-too-many-renames = Você já mudou de nome vezes demais nesta mesa.
refused-other = O servidor recusou, por um motivo que esta página não conhece. Recarregue e tente de novo.
