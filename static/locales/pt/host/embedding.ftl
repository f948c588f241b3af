## Embedding

embed-title = Incorporar este jogo
    .about = Uma linha que põe o jogo no seu site, com as suas cores.
embed-help = Deixe do seu jeito e cole uma linha no bloco “Incorporar” ou “HTML” do seu site.
embed-heading = Título
embed-accent = Cor de destaque
    .pick = Ou escolha uma
embed-link = Seu link
    .example = example.org/loja
embed-link-text = O texto dele
    .example = Compre um tabuleiro
embed-opening = Abre em
    .choice =
        { $opening ->
           *[game] Uma partida
            [position] Uma posição
            [tutorial] Lições
            [puzzles] Desafios
        }
embed-position = Posição
embed-preview = Prévia
embed-line = Sua linha
    .stripped = Se o WordPress remover a linha, peça a quem administra o site para colá-la.
embed-frame-title = Ayo, o jogo iorubá de sementes
embed-not-ready = Ainda não está pronto.
publish-title = Pôr o jogo na web
    .why = Seus visitantes não conseguem abrir esta cópia. Se o jogo já está na web, vá para o passo 3.
publish-zip = Baixe o jogo e descompacte-o em uma pasta.
    .link = Baixar o zip
publish-drop = Arraste a pasta para o Netlify Drop e cadastre-se para manter o site. Ele começa privado: escolha “Make public”. Qualquer outra hospedagem também serve.
    .link = Abrir o Netlify Drop
publish-address = Confira se o site abre em uma janela anônima e informe o endereço aqui.
