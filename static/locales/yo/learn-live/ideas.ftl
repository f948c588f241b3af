idea-title =
    { $idea ->
        [count] Ẹ ka àtalọ
        [threat] Ẹ rí ewu
        [empty] Ẹ kó ihò náà
        [feed] Ẹ da ìṣirò wọn rú
        [exchange] Ẹ wọn pàṣípààrọ̀
        [ready] Ẹ múra jíjẹ sílẹ̀
        [reserve] Ẹ fi ìgbésẹ̀ pamọ́
       *[opening] Ìdí tí a fi ń bẹ̀rẹ̀ ní C
    }
idea-count = Ẹ tẹ̀lé ihò yín kọ̀ọ̀kan dé ọmọ ìkẹyìn rẹ̀. Òpin àtalọ ni jíjẹ tó dára jù sábà máa ń sá pamọ́ sí.
idea-threat = Kí ẹ tó ta, ẹ wo ohun tí wọn ìbá jẹ tí ó bá kàn wọ́n. Ẹ wá fi èyí tó kéré jù sílẹ̀ fún wọn.
idea-empty = Tí ihò yín kan bá wà nínú ewu, ẹ gbìyànjú láti ta á. Ẹ wá rí i dájú pé ewu ti lọ.
idea-feed = Ẹ ju ọmọ sí ihò òfo tí wọ́n fojú sùn, tàbí sí ihò tí wọ́n fẹ́ ta. Ọmọ kan ń da ìṣirò wọn rú.
idea-exchange = Jíjẹ lè jẹ́ ìdẹ. Fún ihò kọ̀ọ̀kan, ẹ ka ohun tí ẹ ó jẹ, kí ẹ yọ èyí tó pọ̀ jù tí wọ́n lè jẹ padà.
idea-ready =
    { $rules ->
        [oware] Ẹ fi ju ihò kan lọ dojú kọ ihò ọlọ́mọ kan àti méjì wọn. Ohun yòówù kí wọ́n ta, ẹ ní jíjẹ nílẹ̀.
        [jerin] Ẹ wá ihò ọlọ́mọ mẹ́ta tí ọmọ ìkẹyìn yín lè dé nígbà tó bá tún kàn yín. Ohun yòówù kí wọ́n ta, ẹ ní ẹ̀rin nílẹ̀.
       *[other] Ẹ jẹ́ kí ihò òfo kọjú sí ọmọ wọn, kí ẹ sì ní ihò tó lè dé ibẹ̀. Ohun yòówù kí wọ́n ta, ẹ ní jíjẹ nílẹ̀.
    }
idea-reserve = Lápá ìparí, ẹ ka ìgbésẹ̀ tí kò kúrò ní ìlà kọ̀ọ̀kan, kí tiyín sì pọ̀ jù. Ẹni tí tirẹ̀ bá tán gbọ́dọ̀ ta ọmọ sódìkejì.
idea-opening = Tí kò bá sí àṣìṣe, C nìkan ni ìgbésẹ̀ àkọ́kọ́ tó ń borí. Lẹ́yìn èsì wọn, ẹ wọn pàṣípààrọ̀ kọ̀ọ̀kan kí ẹ tó ta.
strategy-ask = Ẹ wá ihò tó borí
strategy-fails = Lẹ́yìn { $house }, wọ́n lè dí yín lọ́wọ́ láti borí.
