got-it = Entendi

## About Ayo

about-story = A história do Ayo
about-name = { -full-name }
    .text = O Ayo, ou Ayoayo, é um jogo tradicional do povo iorubá da Nigéria. No nome completo, { -seeds } são as sementes e { -holder } é o que as contém.
about-evening = Um jogo para a noite
    .text = O costume de jogar se chama { -playing }. Em geral se joga à noite, depois do trabalho. Duas pessoas jogam, mas quem assiste faz parte do jogo.
about-greeting = A saudação
    .text = Quem passa diz “{ -marked-greeting }”, também escrito “{ -unmarked-greeting }”. Quer dizer “{ -greeting-meaning }” Só quem está na frente pode responder.
about-ota = { -ota } e { -ope }
    .text = Muitos relatos traduzem como “campeão” e “novato”; um deles dá “bala de arma” e “conhecedor”. Em alguns lugares, três vitórias seguidas fazem de você { -ota }, e quem perde cede o lugar.
about-seeds = Sementes e tabuleiros
    .text = As sementes são de bonduque: duras, brilhantes e cinzentas. Os tabuleiros têm laterais inclinadas e desenhos gravados a fogo, muitas vezes triângulos em volta das covas. Uma ponta entalhada pode guardar os ganhos.
about-unchecked = Nenhum falante de iorubá conferiu ainda as marcas de tom deste jogo.
