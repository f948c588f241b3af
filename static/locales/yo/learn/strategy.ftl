strategy-first-course = Àwọn òfin
strategy-look = Ẹ wò ó kí ẹ tó ta
strategy-watch = Wò ó
strategy-habit = Ẹ sọ ọ́ di àṣà
strategy-play-vote = Ta èyí tí wọ́n yàn
strategy-goes-on = Eré ń bá a lọ
strategy-wins = Pẹ̀lú { $house }, ẹ lè borí dandan.
strategy-also = Bẹ́ẹ̀ náà ni { $house }, tó tẹ̀lé èrò ẹ̀kọ́ yìí.
strategy-took = Níbí, ẹ jẹ { $own }, wọ́n sì jẹ { $theirs }.
strategy-quiet = Níbí, wọn kò rí nǹkan jẹ.
strategy-ended = Níbí, eré parí: ẹ ní { $own }, wọ́n ní { $theirs }.

## What to see in the position that is watched

point-count = Ọwọ́ kan kò fi nǹkan hàn. Ṣùgbọ́n ẹ ka { $house } lọ: lẹ́yìn ọwọ́ { $laps }, yóò dúró sí { $last }, yóò sì jẹ { $seeds }.
point-threat = Tí ó bá kàn wọ́n, { $from } ìbá jẹ { $seeds }. Ẹ ta { $house }, wọn kò sì ní rí nǹkan jẹ.
point-empty = Tí ó bá kàn wọ́n, { $from } ìbá jẹ { $seeds }, pẹ̀lú ọmọ inú { $house }. Ẹ ta àwọn ọmọ náà kúrò.
point-feed = Tí ó bá kàn wọ́n, { $from } ìbá jẹ { $seeds }. Títa { $house } fi kún { $fed }, jíjẹ náà sì lọ.
point-exchange = Ẹ lè fi { $bait } jẹ { $taken }, ṣùgbọ́n { $from } yóò wá jẹ { $seeds }. Ẹ ta { $house } dípò rẹ̀.
point-ready = Ẹ kò tíì rí nǹkan jẹ. Ṣùgbọ́n ẹ ta { $house }: ihò yòówù kí wọ́n yàn, ẹ ó rí nǹkan jẹ.
point-reserve = Ẹ ta { $house }, kí ẹ sì ka àwọn ìgbésẹ̀ tí kò kúrò ní ìlà kọ̀ọ̀kan. Tiyín ku { $own }, tiwọn sì jẹ́ { $theirs }.
point-opening = Títa { $house } jẹ { $seeds } lẹ́sẹ̀kẹsẹ̀. Wọ́n lè jẹ { $lost } padà, ṣùgbọ́n ẹ ó wá jẹ { $then }.
