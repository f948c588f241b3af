home-tagline = O jogo iorubá de 48 sementes e doze covas
home-puzzle = Desafio do dia
strategy-title = Como vencer
home-lesson = Seguir a lição
home-blunder = Corrigir um erro
    .search = Procurar erros

## Your games

games-title = Suas partidas
unsaved-game = Este navegador não está salvando sua partida. Deixe esta aba aberta, ou compartilhe a partida para guardar o link.

## For hosts

host-title = Organizar
