capture-question = Báwo ni ẹ ṣe ń jẹ?
capture-other-way = Ṣé tiyín yàtọ̀?
