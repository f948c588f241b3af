lesson-title =
    { $lesson ->
        [welcome] O que é o Ayo
        [board] O tabuleiro e o objetivo
        [guess] Adivinhar a mão
        [sowing] Semear
        [relay] A corrente
        [capture] Capturar
        [nothing] Quando não se captura
        [end] Como a partida acaba
        [greeting] A saudação
        [tactics] Ver e se defender
        [game] Sua primeira partida
       *[others] Outros jeitos de jogar
    }

## What Ayo is

lesson-welcome-1 = Este é o { -full-name }
    .text = Ou só Ayo: um jogo para dois, do povo iorubá da Nigéria. Joga-se à noite, depois do trabalho, com amigos assistindo.

## The board and the aim

lesson-board-1 = Uma fileira é sua
    .text = Cada buraco é uma cova, e começa com 4 sementes. As 6 covas com maiúsculas são suas. As demais são do lado rival.
lesson-board-2 = Capture 25 para vencer
    .text = O que você captura vai para o seu depósito, o buraco comprido. São 48 sementes, então 25 é mais da metade.

## Guessing the hand

lesson-guess-1 = Quem começa?
    .text = Uma pessoa esconde uma semente, e a outra adivinha. Em que mão ela está?
lesson-guess-2 = Aí está
    .text = Se acertar, você começa. Se errar, começa quem escondeu.

## Sowing

lesson-sowing-1 = Esvazie uma cova
    .text = Vamos treinar com poucas sementes. Na sua vez, pegue todas as de uma cova sua. Tente a sua cova { HOUSE("B") }.
lesson-sowing-2 = Uma semente em cada cova
    .text = Isso é semear: 3 sementes, uma a uma, nas covas seguintes. Sempre no sentido anti-horário.
lesson-sowing-3 = Onde vai cair a última?
    .text = Sua cova { HOUSE("E") } tem 4 sementes. Conte fazendo a curva e escolha a cova.
lesson-sowing-4 = Ela cai na cova rival { HOUSE("c") }
    .text = A semeadura continua pela outra fileira. Ela não entra nos depósitos.
lesson-sowing-5 = Agora no seu tabuleiro
    .text = Copie estas covas e ponha as sementes que sobrarem nos depósitos. Depois semeie a sua cova { HOUSE("C") }.
lesson-sowing-6 = O seu ficou assim?
    .text = Você semeou 5 sementes, e a última caiu na cova rival { HOUSE("b") }.

## The relay

lesson-relay-1 = Cair entre sementes
    .text = Se a última semente cair entre outras, sua vez não acabou. Semeie a sua cova { HOUSE("A") } e veja.
lesson-relay-2 = Pegue todas e continue
    .text = A última formou 3 na sua cova { HOUSE("C") }, e você semeou essas também. Isso é a corrente. Ela só termina quando a última cai em uma cova vazia.
lesson-relay-3 = Onde esta corrente termina?
    .text = Ela passa pelas duas fileiras. Comece na sua cova { HOUSE("E") } e siga cada última semente.
lesson-relay-4 = Termina na cova rival { HOUSE("f") }
    .text = Você esvaziou a cova rival { HOUSE("a") }, depois a { HOUSE("c") }. Foram 3 punhados numa só jogada.
lesson-relay-5 = Agora no seu tabuleiro
    .text = Copie estas covas e semeie a sua cova { HOUSE("D") }. A corrente passa pelas duas fileiras. Onde ela termina?
lesson-relay-6 = O seu ficou assim?
    .text = A última formou 3 na cova rival { HOUSE("a") }. Você semeou essas e parou na cova rival { HOUSE("d") }, que estava vazia.

## Capturing

lesson-capture-1 = Pare em uma cova vazia sua
    .text = Depois olhe bem em frente. Semeie a sua cova { HOUSE("B") } e veja.
lesson-capture-2 = Leve as sementes em frente
    .text = A última caiu na sua cova vazia { HOUSE("D") }. Você leva essa semente e as 4 da cova rival { HOUSE("c") }: 5 ao todo. A vez passa.
lesson-capture-3 = Qual cova captura?
    .text = Ache aquela cuja última semente cai em uma cova vazia sua, com sementes em frente.
lesson-capture-4 = Sua cova { HOUSE("C") } captura 4
    .text = A última cai na sua cova vazia { HOUSE("E") } e leva junto as 3 da cova rival { HOUSE("b") }.
lesson-capture-5 = Agora no seu tabuleiro
    .text = Copie estas covas e semeie a sua cova { HOUSE("A") }. Quantas sementes você captura?
lesson-capture-6 = O seu ficou assim?
    .text = Você captura 6: as 5 da cova rival { HOUSE("c") } e a sua última semente.

## Capturing nothing

lesson-nothing-1 = Nem toda cova vazia captura
    .text = Sua cova { HOUSE("F") } tem 2 sementes. Onde vai cair a última?
lesson-nothing-2 = Fileira rival: sem captura
    .text = Ela caiu na cova rival { HOUSE("b") }, vazia. Só captura quem termina na própria fileira, então a semente fica e sua vez acaba.
lesson-nothing-3 = E esta, captura?
    .text = Desta vez você vai parar na sua fileira. Olhe em frente e semeie a sua cova { HOUSE("A") }.
lesson-nothing-4 = Nada em frente: sem captura
    .text = Ela caiu na sua cova vazia { HOUSE("C") }, mas a cova rival { HOUSE("d") } também está vazia. A semente fica e sua vez acaba.

## How a game ends

lesson-end-1 = Quando as sementes acabam
    .text = A partida acaba quando um depósito chega a 25, ou quando alguém fica sem jogada. A fileira rival está vazia. Semeie a sua cova { HOUSE("B") }.
lesson-end-2 = Cada lado fica com sua fileira
    .text = O lado rival não pode jogar, então as 5 sementes da sua fileira são suas. Você vence por 26 a 22.
lesson-end-3 = Andando em círculos
    .text = As últimas sementes podem se perseguir sem fim. Quando uma posição se repetir, parem. Vence o depósito mais cheio; se forem iguais, é empate.

## The greeting

lesson-greeting-1 = “{ -marked-greeting }”
    .text = Quem passa diz: “{ -greeting-meaning }” Se os depósitos estão empatados, ninguém responde.
lesson-greeting-2 = Só responde quem está na frente
    .text = Aqui, você: “{ -answer }”. Quer dizer: “{ -answer-meaning }”

## Spot and guard

lesson-tactics-1 = Ache a captura
    .text = A cova rival { HOUSE("c") } tem 5 sementes e fica em frente à sua cova vazia { HOUSE("D") }. Qual cova leva você até lá?
lesson-tactics-2 = Sua cova { HOUSE("A") } captura 6
    .text = A corrente passa pela sua cova { HOUSE("B") } e termina na sua cova { HOUSE("D") }. Procure uma cova cheia em frente a uma vazia sua.
lesson-tactics-3 = Agora defenda-se
    .text = A cova rival { HOUSE("a") } pode terminar na cova rival { HOUSE("c") }, vazia, e capturar. Qual jogada protege você?
lesson-tactics-4 = Tire as sementes do perigo
    .text = Sua cova { HOUSE("D") } ficou vazia, e não há o que capturar. Antes de jogar, veja o que fica em frente às covas vazias do lado rival.

## Your first game

lesson-game-1 = Sua primeira partida
    .text = Uma partida inteira contra o computador, com uma dica por jogada.
lesson-game-2 = Vamos terminar uma partida
    .text = Você lidera por 16 a 13. Diga uma letra: qual cova captura?
lesson-game-3 = Sua cova { HOUSE("D") } captura 5
    .text = Já são 21. Agora é a vez do lado rival.
lesson-game-4 = O lado rival revida
    .text = A cova rival { HOUSE("b") } captura 5. Faltam 4 para você. Qual cova vence a partida?
lesson-game-5 = Você venceu!
    .text = Sua cova { HOUSE("B") } captura 4. São 25, e a partida é sua.
lesson-game-6 = Sua vez de jogar
    .text = Ache alguém e um tabuleiro. Ponha 4 sementes em cada cova e esconda uma para ver quem começa.

## Other ways to play

lesson-others-1 = Outros jeitos de jogar
    .text = Você já sabe Ayo. O mesmo tabuleiro serve para estes jogos.

answer-yes = Sim
answer-no = Não
lesson-house =
    { $yours ->
        [yes] sua cova { $letter }
       *[no] cova rival { $letter }
    }
wrong-count = Você escolheu a { $chosen }, mas a última semente caiu na { $last }. Comece na cova seguinte e conte uma cova por semente.
wrong-relay = Você escolheu a { $chosen }, mas a última semente caiu na { $last }. Quando a última cai entre outras, pegue todas e conte de novo.
wrong-guard = Depois da { $chosen }, a { $reply } captura { $seeds }. Qual cova sua estava em perigo?
wrong-nothing-opposite = Saindo da { $chosen }, a última semente caiu na { $last }. Não havia nada em frente, então não capturou.
wrong-row = Saindo da { $chosen }, a última semente caiu na { $last }. Essa não é a sua fileira, então não capturou.
