## Your games

unsaved-night = Este navegador não está salvando a noite. Deixe esta aba aberta e baixe a classificação.

## For hosts

host-talk = Ensinar uma turma
    .about = As lições em dez minutos, com projetor e passador de slides.
host-download = Baixar em um só arquivo
    .about = O jogo inteiro, para uma sala sem internet. Ele não leva nomes: salve sua noite em Temporada e abra-a nele.
