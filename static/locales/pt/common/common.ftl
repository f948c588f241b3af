back = Voltar
close = Fechar
continue = Continuar
dismiss = Fechar
done = Pronto
explore = Explorar
hint = Dica
home = Início
learn = Aprender
menu = Menu
new-game = Nova partida
next = Próximo
optional = Opcional
pause = Pausar
play = Jogar
play-on = Continuar
projector = Projetor
redo = Refazer
review = Análise
rules = Regras
set-up = Preparar
share = Compartilhar
show-me = Mostrar
skip = Pular
start = Começar
try-again = Tentar de novo
undo = Desfazer
back-to-game = Voltar à partida
blank-screen = A tela está apagada. Aperte qualquer tecla.
host-link = Visitar
rules-title =
    { $rules ->
        [ayoayo] Ayo de pular e alimentar
        [oware] Oware
        [jerin] J’erin
       *[ayo] Ayo
    }
level-title =
    { $level ->
        [gentle] Suave
       *[beginner] Iniciante
        [casual] Casual
        [strong] Forte
        [expert] Avançado
        [perfect] Perfeito
        [master] Mestre
    }
level-summary =
    { $level ->
        [gentle] O computador é novo no jogo e não calcula nada.
       *[beginner] O computador também está aprendendo e erra bastante.
        [casual] O computador vê o que você pode capturar em seguida.
        [strong] O computador planeja algumas jogadas.
        [expert] O computador planeja longe e quase não erra.
        [perfect] O computador resolve o jogo e nunca perde uma vitória provada.
        [master] O computador calcula o mais longe que consegue.
    }

## Settings

language = Idioma
    .automatic = Automático
    .draft-mark = rascunho
    .model = Traduzido por IA. Nenhum falante revisou ainda.
    .draft = Rascunho traduzido por IA. Nenhum falante revisou ainda.
language-failed = Não foi possível baixar o idioma { $name }.
    .advice = Verifique a conexão e escolha-o de novo nos ajustes.
settings = Ajustes
settings-projector = Tela para projetor
    .about = Letras grandes e contraste forte, para o fundo de uma sala clara.
settings-sound = Som
settings-warnings = O treinador avisa de jogadas ruins
speed = Velocidade da semeadura
    .choice =
        { $speed ->
            [slow] Lenta
           *[normal] Normal
            [fast] Rápida
            [instant] Imediata
        }
theme = Tema
    .choice =
        { $theme ->
           *[system] Automático
            [day] Dia
            [night] Noite
        }

## A presenter's keys

keys-title = Teclas

feature-fetching = Baixando esta parte do jogo…
overdue = Está demorando. Verifique a conexão ou recarregue a página.
    .reload = Recarregar
feature-failed = Esta parte do jogo não foi baixada. Verifique a conexão e tente de novo.
