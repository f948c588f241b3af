lessons = Lições
lesson-done = Feita
lesson-progress = Passos dados
lesson-steps = Passos
lesson-move-on = Seguir adiante
lesson-watch-again = Ver de novo
lesson-yes = Isso!
lesson-not-quite = Quase
lesson-other-hand = Estava na outra mão

## Why an answer was wrong

wrong-house = Em uma partida, você pode escolher qualquer cova sua. Por enquanto, semeie a { $house }.

## Tips in the first game

tip-only-move = Você só tem uma jogada: { $house }.
tip-take-care = Cuidado: um erro entrega { $seeds } sementes. Semear a { $house } é seguro.
tip-all-safe = Nenhuma jogada entrega uma captura. Tente a { $house }.
tip-least-loss = Tente a { $house }: assim você perde no máximo { $seeds }.
tip-safe-capture = Tente a { $house }: ela captura { $seeds } e não entrega nada.
tip-capture = Tente a { $house }: ela captura { $seeds }.
