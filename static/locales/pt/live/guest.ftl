## A guest’s phone

guest-finding = Procurando a noite
    .overdue = Está demorando. Confira se você está no mesmo Wi-Fi de quem organiza.
guest-missing = Noite não encontrada
    .unknown = Nenhuma noite tem este código. Escaneie o do telão, ou digite de novo.
guest-no-server = Esta cópia do jogo não tem servidor. Escaneie o código do telão.
guest-welcome = Boas-vindas. Qual é o seu nome?
guest-join = Entrar
guest-pick = Ou ache seu nome na lista da organização
guest-shut = A porta está fechada
    .advice = Peça a quem organiza para deixar você entrar.
guest-joining = Boas-vindas, { $name }
    .approval = Quem organiza já vai deixar você entrar.
guest-i-am-the-host = Eu organizo
guest-host-away = A tela da organização está sem conexão. Seus pedidos ficam guardados até ela voltar. Se houver um código novo no telão, escaneie-o.
guest-reconnecting = Reconectando. Seus pedidos ficam guardados até lá.
unsaved-guest = Este navegador não está salvando. Deixe esta aba aberta, ou quem organiza terá que liberar seu nome.

guest-early = Você entrou. As partidas começam logo.
guest-queuing =
    { $place ->
        [1] Você é a próxima pessoa da fila
       *[other] Você é o número { $place } na fila
    }
guest-call = { $board }: você joga contra { $opponent }
guest-through = Você está no mata-mata. Espere a chamada.
guest-last-games = São as últimas partidas. Fique até o fim: pode haver mata-mata.
guest-watching = Você não joga mais hoje. Fique para ver o final.
guest-away = Você saiu da fila
guest-over = Agradecemos por jogar
guest-record = Venceu { $wins }, empatou { $draws }, perdeu { $losses }.
    .rank =
        { $crowns ->
            [0] Número { $rank } de { $people }.
            [one] Número { $rank } de { $people }, com uma coroa.
           *[other] Número { $rank } de { $people }, com { $crowns } coroas.
        }
guest-skip = Passar a vez
guest-leave = Sair da fila
guest-forfeit = Sair do mata-mata
    .title = Sair do mata-mata?
    .text = Você desiste da sua partida, e a outra pessoa avança.
guest-return = Voltar à fila
guest-play-here = Jogar neste celular
guest-puzzle = Um desafio
guest-picture = A imagem da noite

guest-vote = Toque em uma cova para responder.
    .cast = Você escolheu a { $house }. Ainda dá para mudar.
    .closed = Você escolheu a { $house }. Votação encerrada.
    .missed = Votação encerrada.
    .choose = Escolha uma resposta.
guest-vote-badge = Você
    .spoken = { board-house }, sua escolha
guest-room-missed = A escolha da sala não funciona
guest-verdict =
    { $right ->
        [yes] Você acertou.
       *[no] Não foi desta vez.
    }

report = Informar o resultado
report-change = Mudar o que informei
report-agree = Confirmo
report-disagree = Não foi isso
report-waiting = Vale quando a outra pessoa ou quem organiza confirmar.

guest-refused = A noite já tinha avançado, então isso não foi feito.
    .door-closed = A porta está fechada. Peça a quem organiza para deixar você entrar.
    .no-name = Digite um nome. O telão não mostra e-mail nem número de telefone.
    .name-taken = Outro celular tem esse nome. Acrescente uma inicial ou, se for o seu, peça a quem organiza para liberá-lo.
    .night-full = A noite está lotada.
    .turned-away = Quem organiza recusou ou removeu esse nome. Se foi engano, avise. Se não, dê outro.
    .vote-closed = Sua resposta chegou depois do fim da votação.
    .not-your-game = Você só pode informar o resultado da sua partida.
    .wrong-code = Esse não é o código da organização.
    .too-many-tries = Códigos errados demais. Defina um novo no computador.
    .not-a-host = Só quem organiza pode fazer isso.
    .too-many-changes = Você mudou de lugar muitas vezes. Peça a quem organiza para fazer isso.
    .result-pending = Seu resultado ainda não foi confirmado. Espere a outra pessoa, ou fale com a organização.
    .result-differs = Essa partida foi registrada com outro resultado. A organização pode corrigir.

## The host’s phone

desk-title = Conduzir a noite
desk-locked = No computador, abra Celulares e defina um código. Depois digite-o aqui.
desk-unlock = Desbloquear
desk-add = Inscrever alguém
    .button = Incluir
desk-name = Nome
desk-person =
    { $phone ->
        [yes] { $place }, com celular
       *[no] { $place }
    }
desk-skip = Passar a vez
desk-leave = Saiu
desk-return = Voltou
desk-release = Liberar o nome para outro celular
desk-ending = Encerrar
desk-knockout = Mata-mata: { $size } melhores
desk-resume = Voltar uma etapa

guest-reclaim = Sou eu, em outro celular
guest-returning = Eu já tinha entrado
    .ask = Pedir a quem organiza

guest-welcome-back = Que bom ver você de novo, { $name }
guest-asked = Você é { $name }?
    .yes = Sim, sou { $name }
    .no = Não, outra pessoa
guest-not-me = Não sou eu
    .text = Este celular devolve o nome, e você dá o seu. A organização pode mover as partidas já jogadas.
    .confirm = Dar o meu nome
guest-follow = Ver o tabuleiro da sala
desk-asked = É { $name }?
    .yes = Sim, { $name }
desk-unsent = Aguardando envio
    .add = Incluir { $name }
    .about = { $name }: { $order }
