course-others = Outros jeitos de jogar
    .text = Essas são todas as regras. O mesmo tabuleiro serve para estes jogos.

## Skipping and feeding

skipping-title = Pular
skipping-1 = Um punhado de 12 ou mais
    .text = Sua cova { HOUSE("F") } tem 12 sementes, o bastante para dar a volta. Semeie a sua cova { HOUSE("F") } e fique de olho nela.
skipping-2 = Ele pula a cova de onde saiu
    .text = Ele pulou a sua cova { HOUSE("F") }, e a última formou 11 na cova rival { HOUSE("a") }. Depois a corrente seguiu como sempre.
feeding-title = Alimentar
feeding-1 = A fileira rival está vazia
    .text = Então você tem que dar sementes a ela, se puder. Qual cova a alimenta?
feeding-2 = Sua cova { HOUSE("E") } a alimenta
    .text = Ela termina na cova rival { HOUSE("b") }, e o jogo continua. Nenhuma outra jogada era permitida.
feeding-end-1 = Quando as sementes acabam
    .text = A partida acaba quando um depósito chega a 25, ou quando alguém fica sem jogada. Veja o lado rival semear a cova { HOUSE("f") }.
feeding-end-2 = Cada lado fica com sua fileira
    .text = Você não pode alimentar a fileira rival, então as 4 sementes da sua são suas. Você vence por 26 a 22.

## Oware

oware-title = O que é o Oware
oware-welcome = Este é o Oware
    .text = Um jogo para dois da África Ocidental, o mesmo dos torneios. Muitos iorubás o chamam de { -full-name }.
oware-sowing-1 = Cair entre sementes
    .text = E se a última semente cair entre outras? Semeie a sua cova { HOUSE("A") } e veja.
oware-sowing-2 = Um punhado, e só
    .text = A última formou 3 na sua cova { HOUSE("C") }, e elas ficam lá. Sua vez acabou.
oware-capture-1 = Forme 2 ou 3 na fileira rival
    .text = O que conta é a última semente. A cova rival { HOUSE("b") } tem 1 semente. Semeie a sua cova { HOUSE("E") } e veja.
oware-capture-2 = Essas sementes são suas
    .text = A última formou 2 na cova rival { HOUSE("b") }, então você captura 2. Depois a vez passa.
oware-capture-3 = Qual cova captura?
    .text = Ache aquela cuja última semente forma 2 ou 3 na fileira rival.
oware-capture-4 = Sua cova { HOUSE("D") } captura 3
    .text = A última formou 3 na cova rival { HOUSE("c") }.
oware-capture-5 = Depois olhe para trás
    .text = Se as covas logo antes, na fileira rival, também tiverem 2 ou 3, você leva essas também. Semeie a sua cova { HOUSE("F") }.
oware-capture-6 = Sua cova { HOUSE("F") } captura 7
    .text = Você leva as 2 da cova rival { HOUSE("d") }, as 3 da { HOUSE("c") } e as 2 da { HOUSE("b") }. A cova rival { HOUSE("a") } tem 5 sementes, e elas ficam lá.
oware-capture-7 = Agora no seu tabuleiro
    .text = Copie estas covas e semeie a sua cova { HOUSE("E") }. Quantas sementes você captura?
oware-capture-8 = O seu ficou assim?
    .text = Você captura 6: as 2 da cova rival { HOUSE("c") }, as 2 da { HOUSE("b") } e as 2 da { HOUSE("a") }.
oware-nothing-1 = Nem sempre se captura
    .text = Sua cova { HOUSE("F") } tem 2 sementes. Onde vai cair a última?
oware-nothing-2 = Sementes demais: sem captura
    .text = A última formou 4 na cova rival { HOUSE("b") }. Só a última semente começa uma captura, então o resto da fileira também fica.
oware-nothing-3 = Nunca leve tudo
    .text = Esta jogada capturaria todas as sementes do lado rival. Semeie a sua cova { HOUSE("F") } e veja.
oware-nothing-4 = As últimas rivais: sem captura
    .text = A jogada vale, mas as sementes ficam onde estão, para o jogo continuar.
oware-skipping-1 = Um punhado de 12 ou mais
    .text = Ele pula a cova de onde saiu. Sua cova { HOUSE("C") } tem 12 sementes. Onde vai cair a última?
oware-skipping-2 = Ela cai na sua cova { HOUSE("D") }
    .text = O punhado deu a volta e pulou a sua cova { HOUSE("C") }, que fica vazia.
oware-circles = Andando em círculos
    .text = As últimas sementes podem se perseguir sem fim. Quando uma posição se repete, cada lado fica com sua fileira. Vence o depósito mais cheio.
oware-tactics-1 = Ache a captura
    .text = Procure covas rivais com 1 ou 2 sementes. A cova rival { HOUSE("c") } tem 1. Qual cova leva você até lá?
oware-tactics-2 = Sua cova { HOUSE("C") } captura 5
    .text = Você leva as 2 da cova rival { HOUSE("c") } e as 3 da { HOUSE("b") }. Covas pequenas e vizinhas saem juntas.
oware-tactics-3 = Agora defenda-se
    .text = A cova rival { HOUSE("f") } pode terminar na sua cova { HOUSE("B") } e capturar. Qual jogada protege você?
oware-tactics-4 = Tire as sementes do perigo
    .text = Sua cova { HOUSE("B") } ficou vazia, e não há o que capturar. Antes de jogar, olhe as suas covas com 1 ou 2 sementes.
oware-game-1 = Vamos terminar uma partida
    .text = Você lidera por 18 a 9. Diga uma letra: qual cova captura?
oware-game-2 = Sua cova { HOUSE("E") } captura 4
    .text = Já são 22. Agora é a vez do lado rival.
oware-game-3 = O lado rival revida
    .text = A cova rival { HOUSE("f") } captura 5. Faltam 3 para você. Qual cova vence a partida?
oware-game-4 = Você venceu!
    .text = Sua cova { HOUSE("B") } captura 3. São 25, e a partida é sua.

## Why an answer was wrong

wrong-skip = Você escolheu a { $chosen }, mas a última semente caiu na { $last }. Ao contar, pule a cova de onde as sementes saíram.
wrong-own-row = Saindo da { $chosen }, a última semente caiu na { $last }. Essa é a sua fileira, então não capturou.
wrong-number = Saindo da { $chosen }, a última semente formou { $seeds } na { $last }. Só 2 ou 3 dão captura.
