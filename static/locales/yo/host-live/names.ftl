names-file = Yan fáìlì
names-clear = Nu àpótí
names-private = A bo àdírẹ́sì àti nọ́ńbà, a kì í sì í tọ́jú wọn.
names-columns = Òpó wo ni orúkọ wà?
names-column = Òpó { $number }
names-nameless = Ìlà { $rows } kò ní orúkọ, a sì fi sílẹ̀.
names-no-name = Ẹ kọ orúkọ. A kì í tọ́jú ímeèlì àti nọ́ńbà fóònù.
names-none-found = Kò sí orúkọ nínú ìyẹn.
names-garbled = Lẹ́tà kan ti sọnù nínú “{ $name }”. Ẹ tún un ṣe níbí, tàbí kí ẹ fi fáìlì pamọ́ bíi “CSV UTF-8” kí ẹ tún un yàn.
names-not-text = A kò lè ka fáìlì yẹn. Ẹ fi pamọ́ bíi “CSV UTF-8”, tàbí kí ẹ da ọ̀rọ̀ inú rẹ̀ kọ síbí.
names-nobody-found = Kò sí ẹni tó ń jẹ́ “{ $name }” níbí.

names-no-reader = Ohun tí a nílò láti ka fáìlì kò dé. Ẹ tún gbìyànjú, tàbí kí ẹ lẹ ọ̀rọ̀ inú rẹ̀ síbí.
