## The rules sheet

sheet-print = Imprimir
sheet-title = Como jogar { $rules }
sheet-set-up = Ponha quatro sementes em cada cova. Uma pessoa esconde uma semente na mão. Se a outra acertar a mão, começa; se errar, começa quem escondeu.
sheet-no-move = Se alguém não puder jogar, cada lado fica com as sementes da própria fileira. Vence o depósito mais cheio.
sheet-table-rules = Regras da casa: nossas, não da tradição
sheet-endless = Se uma corrente não parar, desfaça e escolha outra cova.
sheet-circling = Quando as últimas sementes só derem voltas, parem e contem os depósitos.
sheet-circling-kept = Quando as últimas sementes só derem voltas, cada lado fica com sua fileira. Contem os depósitos.
sheet-greeting = De passagem? Saúde quem joga
    .text = Diga “{ -marked-greeting }”: “{ -greeting-meaning }” Só quem está na frente pode responder.
