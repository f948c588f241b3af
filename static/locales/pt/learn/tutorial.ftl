lessons = Lições
lesson-done = Feita
lesson-progress = Passos dados
lesson-steps = Passos
lesson-move-on = Seguir adiante
lesson-watch-again = Ver de novo
lesson-yes = Isso!
lesson-not-quite = Quase
lesson-other-hand = Estava na outra mão
lesson-house =
    { $yours ->
        [yes] sua cova { $letter }
       *[no] cova rival { $letter }
    }

## Why an answer was wrong

wrong-house = Em uma partida, você pode escolher qualquer cova sua. Por enquanto, semeie a { $house }.
wrong-count = Você escolheu a { $chosen }, mas a última semente caiu na { $last }. Comece na cova seguinte e conte uma cova por semente.
wrong-relay = Você escolheu a { $chosen }, mas a última semente caiu na { $last }. Quando a última cai entre outras, pegue todas e conte de novo.
wrong-guard = Depois da { $chosen }, a { $reply } captura { $seeds }. Qual cova sua estava em perigo?
wrong-nothing-opposite = Saindo da { $chosen }, a última semente caiu na { $last }. Não havia nada em frente, então não capturou.
wrong-row = Saindo da { $chosen }, a última semente caiu na { $last }. Essa não é a sua fileira, então não capturou.

## Tips in the first game

tip-only-move = Você só tem uma jogada: { $house }.
tip-take-care = Cuidado: um erro entrega { $seeds } sementes. Semear a { $house } é seguro.
tip-all-safe = Nenhuma jogada entrega uma captura. Tente a { $house }.
tip-least-loss = Tente a { $house }: assim você perde no máximo { $seeds }.
tip-safe-capture = Tente a { $house }: ela captura { $seeds } e não entrega nada.
tip-capture = Tente a { $house }: ela captura { $seeds }.
