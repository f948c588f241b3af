send-game = Enviar a partida
send-move = Enviar sua jogada
    .help = Envie este link à outra pessoa. Ela verá sua jogada e mandará um link com a dela.
copy = Copiar
copied = Copiado.
copy-denied = Esta página não pode usar a área de transferência. O texto está selecionado para você copiar.
paste-title = Abrir uma partida

## The public address

join-code-title = Código QR
join-code-picture = Um código QR que abre este jogo
join-code-scan = Escaneie para jogar no celular
join-code-missing = Deixe a sala jogar no celular
address-label = O endereço público do jogo na web
    .example = example.org/ayo
address-use = Usar
address-change = Mudar o endereço
address-empty = Digite o endereço do jogo na web, como example.org/ayo.
address-too-long = Esse endereço passa do limite de { $limit } caracteres.
address-file = Isso é um arquivo deste computador, que os celulares não abrem. Use um endereço da web.
address-local = “{ $host }” só funciona neste computador ou na rede dele. Use um endereço público da web.
address-malformed = “{ $text }” não é um endereço da web. Um exemplo: example.org/ayo.

## Notices

notice-bad-link = Há um erro neste link.
notice-bad-paste = Não foi possível abrir o que você colou.
notice-open-legal-part = Abrir a partida antes dessa jogada
notice-unreadable =
    Não foi possível ler { $kind ->
        [game] sua partida salva.
        [games] uma das suas partidas salvas.
        [settings] seus ajustes.
        [tutorial] onde você parou nas lições.
        [coach] seu progresso nos desafios.
        [puzzles] seu nível e sua sequência nos desafios.
        [blunders] seus erros salvos.
        [ladder] seus resultados contra o computador.
        [drill] onde você parou no treino de contagem.
        [night] sua noite de jogos salva.
        [season] sua temporada salva.
        [address] seu endereço da web salvo.
       *[other] algo que você digitou e salvou.
    }
notice-kept-aside = O registro está danificado ou é de uma versão mais nova. Ele foi guardado à parte.
notice-cut-short = Uma das suas partidas tem uma jogada inválida e agora para antes dela.
    .kept = O original foi guardado à parte.
unsaved = Este navegador não está salvando. O que você fizer aqui se perde ao fechar a aba.

## Mistakes

link-too-long = Ele passa do limite de 100.000 caracteres.
link-repeated = Ele traz “{ $name }” duas vezes, com valores diferentes.
link-unknown-word = “{ $value }” não serve para { $name }: use { $choices }.
link-not-a-number = “{ $value }” não serve para { $name }: use um número.
link-out-of-range = “{ $value }” não serve para { $name }: use um número de { $least } a { $most }.
link-colour = “{ $text }” não é uma cor: use um código hexadecimal, como #1a6b54.
link-host-link = O link tem que ser um endereço https público, e “{ $text }” não é.
link-text-too-long =
    { $name ->
        [title] O título
        [text] O texto do link
       *[link] O link
    } passa do limite de { $limit } caracteres.
link-no-game = Não há partida nem posição aí.
link-illegal =
    A jogada { $number }, { $house }, não vale: { $cause ->
        [not-yours] essa cova é do outro lado.
        [empty] essa cova está vazia.
        [endless] a corrente passa de 1.000 punhados.
        [must-feed] a outra fileira está vazia, e essa jogada não a alimenta.
       *[game-over] a partida já acabou.
    }
link-one-case = As jogadas estão todas em maiúsculas ou todas em minúsculas, mas as maiúsculas são as covas de um lado e as minúsculas, as do outro. Alternando os lados, a jogada { $number } não vale.
notation-house = “{ $text }” não é uma cova: elas vão de { HOUSE("A") } a { HOUSE("F") } e de { HOUSE("a") } a { HOUSE("f") }.
notation-too-many = A partida passa do limite de 5.000 jogadas.
notation-position-as-moves = Isto parece uma posição, não uma lista de jogadas.
notation-parts = Uma posição tem 15 partes (doze covas, dois depósitos e S ou N), mas esta tem { $parts }.
notation-seeds = Na posição, “{ $text }” não é um número de sementes de 0 a 48.
notation-mover = Uma posição termina em S ou N maiúsculo, para quem joga, e não em “{ $text }”.
notation-total = Devem ser 48 sementes, e a posição tem { $total }.
