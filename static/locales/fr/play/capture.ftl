capture-question = Comment capturez-vous ?
capture-other-way = Vous jouez autrement ?
