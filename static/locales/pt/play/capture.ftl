capture-question = Como você captura?
capture-other-way = Você joga diferente?
