home-tagline = O jogo iorubá de 48 sementes e doze covas
home-puzzle = Desafio do dia

## Your games

games-title = Suas partidas
unsaved-game = Este navegador não está salvando sua partida. Deixe esta aba aberta, ou compartilhe a partida para guardar o link.

## For hosts

host-title = Organizar
