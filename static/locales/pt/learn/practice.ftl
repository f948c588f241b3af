title-with-rules = { $title } · { $rules }
practice-unfetched = As posições não chegaram
    .text = Verifique a conexão e tente de novo.
puzzle-does-not-win = Com a { $house }, a vitória não é forçada
daily-easier = Um mais fácil
daily-counted = O dia de hoje já conta.
daily-rules = Regras: { $rules }.

## The drill where there is no relay, and the handful grows instead

handful-run = Até { $seeds } sementes: { $right } de { $needed } acertos seguidos.
handful-next = Agora vêm até { $seeds } sementes.
handful-complete = Você sabe contar até { $seeds } sementes.
handful-progress = Você está contando até { $seeds } sementes, e o treino vai até { $most }.
