progress-title = Seu progresso

## The day's puzzle

daily-share = Compartilhar
    .label = Seu resultado, sem revelar a resposta

## The counting drill

drill-title = Contagem
