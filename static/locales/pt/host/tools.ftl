## Your games

unsaved-night = Este navegador não está salvando a noite. Deixe esta aba aberta e baixe a classificação.

## For hosts

host-talk = Ensinar uma turma
    .about = As lições em dez minutos, com projetor e passador de slides.
host-download = Baixar em um só arquivo
    .about = O jogo inteiro, para uma sala sem internet. Ele não leva nomes: salve sua noite em Temporada e abra-a nele.
host-zip = Obter o site em zip
    .about = Para o seu próprio site. Descompacte-o e ponha a pasta em qualquer hospedagem.
host-copy-making = Preparando…
host-copy-failed = Não foi possível criar o arquivo. Verifique a conexão e tente de novo.
host-moved = O Ayo não está no endereço de sempre.
    .why =
        { $here ->
            [yes] Outro programa está usando a porta { $port }. Podem faltar aqui noites do endereço de sempre. Abra o arquivo da temporada, ou feche esse programa e inicie o Ayo de novo.
           *[no] Outro programa está usando a porta { $port }. Suas noites anteriores não vão aparecer aqui. Abra o arquivo da temporada, ou feche esse programa e inicie o Ayo de novo.
        }
    .open = Abrir o arquivo da temporada
