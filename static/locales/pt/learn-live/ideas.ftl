idea-title =
    { $idea ->
        [count] Conte a corrente
        [threat] Veja a ameaça
        [empty] Esvazie a cova
        [feed] Estrague a conta
        [exchange] Pese a troca
        [ready] Prepare uma captura
        [reserve] Guarde jogadas
       *[opening] Por que abrir com C
    }
idea-count = Siga cada cova sua até a última semente. A melhor captura costuma se esconder no fim de uma corrente.
idea-threat = Antes de semear, veja o que o lado rival capturaria se fosse a vez dele. Depois, deixe o mínimo possível.
idea-empty = Quando uma cova sua estiver ameaçada, tente semeá-la. Depois, confira se o perigo passou.
idea-feed = Ponha uma semente na cova vazia que o lado rival mira, ou na cova que ele semearia. Uma semente estraga a conta.
idea-exchange = Uma captura pode ser isca. Para cada cova, conte o que você leva, menos o máximo que podem levar de volta.
idea-ready =
    { $rules ->
        [oware] Mire as covas rivais de uma ou duas sementes a partir de várias covas. Seja qual for a resposta, tenha uma captura pronta.
        [jerin] Procure um três que sua última semente alcance na próxima vez. Seja qual for a resposta, tenha um quatro pronto.
       *[other] Mantenha uma cova vazia em frente às sementes rivais, e outra que chegue a ela. Seja qual for a resposta, tenha uma captura pronta.
    }
idea-reserve = Perto do fim, conte as jogadas que ficam em cada fileira, e guarde mais. Quem fica sem elas manda sementes para o outro lado.
idea-opening = Com jogo perfeito, C é a única primeira jogada que vence. Depois da resposta, pese cada troca antes de semear.
strategy-ask = Ache uma cova que vence
strategy-fails = Depois da { $house }, o lado rival pode impedir a sua vitória.
