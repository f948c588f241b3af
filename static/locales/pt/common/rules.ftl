how-to-play = Como jogar
    .rules = As regras do { $rules }
    .keys = No teclado, as teclas de { HOUSE("A") } a { HOUSE("F") } jogam uma cova, e R lê o tabuleiro no leitor de tela.
topic-aim = O objetivo
    .text = Cada pessoa tem as seis covas do seu lado e o depósito à sua direita. Capture 25 das 48 sementes para vencer.
topic-sow = Semear
    .text = Pegue todas as sementes de uma das suas covas. Solte uma a uma nas covas seguintes, no sentido anti-horário. Nunca se semeia nos depósitos.
topic-relay = Continuar
    .text = Se a última semente cair entre outras, em qualquer lado, pegue todas e continue. Sua vez acaba quando a última cai em uma cova vazia.
topic-capture = Capturar
    .opposite = Se essa cova vazia for sua e a cova em frente tiver sementes, capture-as, junto com a sua última semente. Senão, você não captura nada.
    .run = Se a última semente formar duas ou três em uma cova rival, capture-as, e também as covas seguidas com duas ou três logo antes, nessa fileira. A jogada que levaria todas as sementes do outro lado não leva nenhuma.
topic-skip = Pular e alimentar
    .text = Um punhado de doze ou mais pula a cova de onde saiu. Se a outra fileira estiver vazia, você tem que fazer uma jogada que deixe sementes nela, se puder.
topic-end = O fim
    .circle = Se alguém não puder jogar, cada lado fica com as sementes da própria fileira. Se uma posição se repetir, as que restam não são de ninguém. Vence o depósito mais cheio. Não se pode jogar uma cova cuja corrente nunca pararia.
    .keep = Se alguém não puder jogar, ou se uma posição se repetir, cada lado fica com as sementes da própria fileira. Vence o depósito mais cheio.
diagram-before = Antes
diagram-after =
    { $seeds ->
        [0] Depois
       *[other] Depois: { $seeds } capturadas
    }
diagram-house = { $seeds } em { $letter }

## The rules sheet

rules-sheet = Folha de regras
    .about = Uma página para imprimir para cada mesa.

## About Ayo

about-title = Sobre o Ayo
