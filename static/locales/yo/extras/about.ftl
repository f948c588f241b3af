got-it = Ó yé mi

## About Ayo

about-story = Ìtàn Ayò
about-name = { -full-name }
    .text = Ayò, tàbí Ayòayò, jẹ́ eré ìbílẹ̀ àwọn Yorùbá ní Nàìjíríà. Nínú orúkọ rẹ̀, { -seeds } ni àwọn ọmọ, { -holder } sì ni ohun tí a kó wọn sí.
about-evening = Eré ìrọ̀lẹ́
    .text = { -playing } ni à ń pe àṣà yìí. Alẹ́ ni àwọn ènìyàn sábà máa ń jókòó tì í, lẹ́yìn iṣẹ́ òòjọ́. Ẹni méjì ló ń ta á, ṣùgbọ́n àwọn òǹwòran náà wà nínú eré.
about-greeting = Ìkíni
    .text = Ẹni tó ń kọjá yóò sọ pé “{ -marked-greeting }”, tí a tún ń kọ ní “{ -unmarked-greeting }”. Ìtumọ̀ rẹ̀ ni “{ -greeting-meaning }” Ẹni tó ń ṣáájú nìkan ló lè dáhùn.
about-ota = { -ota } àti { -ope }
    .text = Ọ̀pọ̀ àkọsílẹ̀ túmọ̀ wọn sí “ọ̀gá ayò” àti “ẹni tí kò tíì mọ̀ ọ́n”; ọ̀kan túmọ̀ wọn sí “ọta ìbọn” àti “onímọ̀”. Ní àwọn ibì kan, ẹni tó bá borí lẹ́ẹ̀mẹ́ta léraléra di { -ota }, ẹni tó pàdánù yóò sì dìde.
about-seeds = Ọmọ ayò àti ọpọ́n
    .text = Èso igi ayò ni àwọn ọmọ: wọ́n le, wọ́n ń dán, wọ́n sì ní àwọ̀ eérú. Ẹ̀gbẹ́ ọpọ́n máa ń dagun, a sì máa ń fi iná ya ọnà sí i, ọ̀pọ̀ ìgbà onígun mẹ́ta yí ihò ká. Etí tí a gbẹ́ lè gba ọmọ tí a jẹ.
about-unchecked = Kò tíì sí elédè Yorùbá tó yẹ àmì ohùn inú eré yìí wò.
