far-away = Jogar a distância
    .about = Abra uma mesa e envie um link. Cada pessoa vê as jogadas da outra ao vivo.
far-away-clock = Relógio
    .choice =
        { $seconds ->
            [0] Sem relógio
           *[other] { $seconds } segundos por jogada
        }
far-away-open = Abrir uma mesa
far-away-by-link = Jogar por link
join-table = Entrar com código
    .label = O código da mesa
    .example = K7QM-2XPD
    .button = Entrar
link-room-code = “{ $text }” não é um código de mesa, que tem oito letras e números.
link-seat-secret = O final deste link privado está faltando ou danificado. Copie-o de novo.

## Endings

early-win =
    { $how ->
        [out-of-time] { $loser-opening } ficou sem tempo.
       *[resignation] { $loser-opening } desistiu.
    }
    .brief =
        { $how ->
            [out-of-time] { $winner-opening } vence por tempo
           *[resignation] { $winner-opening } vence por desistência
        }
early-draw = Os dois lados concordaram.
    .brief = Empate, por acordo

## What was not done, and why

refused-bad-code = Um código de mesa tem oito letras e números, como K7QM-2XPD.
