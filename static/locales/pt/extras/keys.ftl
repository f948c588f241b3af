## A presenter's keys

key-next = Page Down, Direita, Espaço
    .effect = Avançar, ou jogar a cova marcada
key-back = Page Up, Esquerda
    .effect = Voltar, ou mover a marca
key-house = { HOUSE("A") } a { HOUSE("F") }
    .effect = Escolher uma cova
key-pause = P
    .effect = Pausar ou retomar a semeadura
key-on = S, L
    .effect = Avançar uma semente ou um punhado
key-rewind = Shift com S, L
    .effect = Voltar uma semente ou um punhado
key-blank = Ponto, B
    .effect = Apagar a tela
key-full-screen = F5
    .effect = Tela cheia
key-greet = G
    .effect = Saudar quem joga
key-code = Q
    .effect = Mostrar o código QR
